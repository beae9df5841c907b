import { Refusal } from '../../core/refusal.js';
import { gameOf, type Replay } from '../../core/replay.js';
import { makeReplay, parseReplay } from '../../core/replay-file.js';
import type { PlayerId, Save } from '../storage.js';
import type { Context } from './context.js';

export async function save({ db, at, now }: Context, player: PlayerId, id: string, replay: Replay): Promise<boolean> {
  // A last autosave may follow the result, and must not bring the game back.
  if (replay.outcome) return false;
  const saved = { id, at, replay: makeReplay(replay) };
  await db
    .insertInto('saves')
    .values({ player, game: replay.game, ...saved })
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'game'])
        .doUpdateSet(saved)
        // It yields to a save that another server made while it waited, but not to one dated by a wrong clock.
        .where((where) => where.or([where('saves.at', '<=', at), where('saves.at', '>', now)])),
    )
    .execute();
  return true;
}

export async function saves({ db, games }: Context, player: PlayerId): Promise<Save[]> {
  const rows = await db.selectFrom('saves').selectAll().where('player', '=', player).orderBy('at', 'desc').execute();
  return rows.flatMap(({ id, at, replay: text }) => {
    try {
      const replay = parseReplay(text);
      const game = gameOf(replay, games);
      return { id, at, replay, title: game.title, table: game.ranking.table(game.parseSetup(replay.setup)) };
    } catch (thrown) {
      // Another version's save stays where it is, for that version.
      if (thrown instanceof Refusal) return [];
      throw thrown;
    }
  });
}

export async function discard({ db }: Context, player: PlayerId, id: string): Promise<boolean> {
  await db.deleteFrom('saves').where('player', '=', player).where('id', '=', id).execute();
  return true;
}
