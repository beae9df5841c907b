import { printable } from '../../../kit/rules/text/printable.js';
import type { Db, Result } from '../database/schema.js';
import type { PlayerId } from '../storage.js';
import { summarise } from './summarise.js';

const MAX_SHOWN_SEED_LENGTH = 64;

export type NewResult = Omit<Result, 'number'>;

/** One player's finished game, whose save must go in the transaction that stores its result. */
export interface OwnGame {
  readonly player: PlayerId;
  readonly id: string;
  /** What the match was played and saved under. */
  readonly matchId: string;
  dropSave(transaction: Db): Promise<unknown>;
}

export const shownSeed = (seed: string) => printable(seed, MAX_SHOWN_SEED_LENGTH);

/**
 * Writing a player's row locks it until the transaction ends, so that the player's results go in one at a time.
 * In one order, so that two servers cannot each hold a row that the other wants.
 */
export async function lockPlayers(db: Db, players: readonly PlayerId[]): Promise<void> {
  for (const id of [...new Set(players)].sort()) {
    await db
      .insertInto('players')
      .values({ id, banned: 0, games: 0 })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id }))
      .execute();
  }
}

/** Makes a result the latest of its player, who must be locked. A merit of null keeps it out of the tables. */
export async function addResult(db: Db, result: NewResult, merit: number | null): Promise<void> {
  const { games } = await db
    .updateTable('players')
    .set((set) => ({ games: set('games', '+', 1) }))
    .where('id', '=', result.player)
    .returning('games')
    .executeTakeFirstOrThrow();
  const numbered = { ...result, number: games };
  await db.insertInto('results').values(numbered).execute();
  await summarise(db, numbered, merit);
}
