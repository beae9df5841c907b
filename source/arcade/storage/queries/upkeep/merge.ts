import type { PlayerId } from '../../storage.js';
import { storeAid } from '../aids.js';
import { type Context, meritOf, presenterOf } from '../context.js';
import { addResult, lockPlayers } from '../results.js';

const SUMMARIES = ['ranks', 'leaders', 'progress', 'careers', 'play_days', 'dailies'] as const;

/** Gives one player's games, aids and saves to another, whose name and settings stand. The caller holds a transaction. */
export async function mergePlayers(context: Context, from: PlayerId, to: PlayerId): Promise<void> {
  const { db } = context;
  await lockPlayers(db, [from, to]);
  const tables = await db.selectFrom('leaders').selectAll().where('player', '=', from).execute();
  for (const { day, game, setup, games } of tables) {
    await db
      .updateTable('boards')
      .set((set) => ({ games: set('games', '-', games) }))
      .where(({ and }) => and({ day, game, setup }))
      .execute();
  }
  for (const summary of SUMMARIES) await db.deleteFrom(summary).where('player', '=', from).execute();

  const results = await db.deleteFrom('results').where('player', '=', from).returningAll().execute();
  for (const result of results.sort((a, b) => a.number - b.number)) {
    const { mode } = presenterOf(context, result.game);
    const merit = mode && result.score !== null && result.match === null ? meritOf(mode, result.score) : null;
    await addResult(db, { ...result, player: to }, merit);
  }
  await db.updateTable('sitters').set({ player: to }).where('player', '=', from).execute();
  for (const { game, deal, aid, spares } of await db
    .deleteFrom('aids')
    .where('player', '=', from)
    .returningAll()
    .execute()) {
    await storeAid(db, { player: to, game, deal }, aid, spares);
  }
  for (const unfinished of ['saves', 'witnessed'] as const) {
    const taken = db.selectFrom(unfinished).select('id').where('player', '=', to);
    await db
      .updateTable(unfinished)
      .set({ player: to })
      .where('player', '=', from)
      .where('id', 'not in', taken)
      .execute();
  }
}
