import type { Entry, PlayerId } from '../storage.js';
import type { Context } from './context.js';
import { entriesOf } from './entries.js';

/** Results read in one call, so that a running server never waits long for the database. */
const BATCH = 200;

/** A batch begins after this game of this player's. */
export interface EntryCursor {
  readonly player: PlayerId;
  readonly number: number;
}

/** A batch of everyone's games, by player and then in the order of play. `next` is null after the last. */
export async function everyEntry(
  context: Context,
  after: EntryCursor | null,
): Promise<{ entries: Entry[]; next: EntryCursor | null }> {
  const { db } = context;
  const rows = await db
    .selectFrom('results')
    .select(['id as result', 'player', 'number'])
    .where(({ eb, refTuple, tuple }) =>
      eb(refTuple('player', 'number'), '>', tuple(after?.player ?? '', after?.number ?? 0)),
    )
    .where('player', 'not in', db.selectFrom('players').select('id').where('banned', '=', 1))
    .orderBy('player')
    .orderBy('number')
    .limit(BATCH)
    .execute();
  const last = rows[BATCH - 1];
  return { entries: await entriesOf(context, rows), next: last ? { player: last.player, number: last.number } : null };
}
