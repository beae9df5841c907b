import * as browsers from './browsers.js';
import * as chase from './chase.js';
import type { Context } from './context.js';
import { replay } from './entries.js';
import { tableOf } from './labels.js';
import { crews, crewTables } from './multiplayer/crews.js';
import * as ladders from './multiplayer/ladders.js';
import { recordShared } from './multiplayer/record.js';
import { banStatus, changeSettings, profile, removeName, rename, setBanStatus } from './players.js';
import { record } from './record.js';
import { discard, save, saves } from './saves.js';
import { bests, history, stats } from './stats.js';
import { challenges, highlights, place, recent, tables, top } from './tables.js';
import { pruneBatch } from './upkeep/prune.js';

/** These have nothing to say about a database that does not exist, and so do not create one. */
export const reads = {
  profile,
  saves,
  replay,
  tableOf,
  tables,
  challenges,
  top,
  place,
  highlights,
  bests,
  recent,
  history,
  stats,
  crewTables,
  crews,
  ...ladders,
  ...chase,
};

export const queries = {
  ...reads,
  ...browsers,
  rename,
  changeSettings,
  save,
  discard,
  record,
  recordShared,
  banStatus,
  setBanStatus,
  removeName,
  pruneBatch,
  ping,
};

export type Queries = typeof queries;

async function ping({ db }: Context): Promise<void> {
  await db.selectFrom('schema_version').select('version').execute();
}
