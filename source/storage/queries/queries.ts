import type { Context } from './context.js';
import { banStatus, changeSettings, profile, removeName, rename, setBanStatus } from './players.js';
import { record } from './record.js';
import { discard, save, saves } from './saves.js';
import { bests, history, stats } from './stats.js';
import { challenges, highlights, place, recent, replay, tables, top } from './tables.js';

/** These have nothing to say about a database that does not exist, and so do not create one. */
export const reads = {
  ...{ profile, saves, replay },
  ...{ tables, challenges, top, place, highlights },
  ...{ bests, recent, history, stats },
};

export const queries = {
  ...reads,
  ...{ rename, changeSettings, save, discard, record },
  ...{ banStatus, setBanStatus, removeName, ping },
};

export type Queries = typeof queries;

async function ping({ db }: Context): Promise<void> {
  await db.selectFrom('schema_version').select('version').execute();
}
