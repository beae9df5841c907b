import { Refusal } from '../../../kit/rules/refusal.js';
import { findRules, type Replay } from '../../../kit/rules/replay/replay.js';
import { makeReplay, parseReplay } from '../../../kit/rules/replay/replay-file.js';
import type { PlayerId, Save } from '../storage.js';
import type { Context } from './context.js';
import { judge, marked } from './witness.js';

/** Counted by mode, so that a burst of short games of one never pushes out the only save of another. */
const SAVES_PER_MODE = 5;

export async function save(
  context: Context,
  player: PlayerId,
  id: string,
  replay: Replay,
  source?: 'device',
): Promise<boolean> {
  // A last autosave may follow the result, and must not bring the game back.
  if (replay.outcome) return false;
  if (!source) return store(context, player, id, replay);
  // Judging writes too. Waiting for the disk is most of what a save costs, and a transaction waits once.
  return context.db.transaction().execute(async (db) => {
    const verdict = await judge({ ...context, db }, player, id, replay);
    // It waited on a device while the game went on elsewhere.
    return verdict !== 'behind' && store({ ...context, db }, player, id, marked(replay, verdict));
  });
}

async function store(context: Context, player: PlayerId, id: string, replay: Replay): Promise<boolean> {
  const { db, at, now } = context;
  const saved = { at, replay: makeReplay(replay) };
  // Nearly every save replaces one from seconds ago, which takes one statement and leaves the count as it was.
  const update = db.updateTable('saves').set(saved).where('player', '=', player).where('id', '=', id);
  if ((await update.where('at', '<=', at).executeTakeFirst()).numUpdatedRows > 0) return true;
  await db
    .insertInto('saves')
    .values({ player, id, game: replay.game, ...saved })
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'id'])
        .doUpdateSet(saved)
        // It yields to a save that another server made while it waited, but not to one dated by a wrong clock.
        .where((where) => where.or([where('saves.at', '<=', at), where('saves.at', '>', now)])),
    )
    .execute();
  const others = await db
    .selectFrom('saves')
    .select('id')
    .where('player', '=', player)
    .where('game', '=', replay.game)
    .where('id', '!=', id)
    .orderBy('at', 'desc')
    .execute();
  for (const oldest of others.slice(SAVES_PER_MODE - 1)) await discard(context, player, oldest.id);
  return true;
}

export async function saves({ db, games }: Context, player: PlayerId): Promise<Save[]> {
  const rows = await db.selectFrom('saves').selectAll().where('player', '=', player).orderBy('at', 'desc').execute();
  return rows.flatMap(({ id, at, replay: text }) => {
    try {
      const replay = parseReplay(text);
      return { id, at, replay, title: findRules(replay, games).title };
    } catch (thrown) {
      // Another version's save stays where it is, for that version.
      if (thrown instanceof Refusal) return [];
      throw thrown;
    }
  });
}

export async function discard({ db }: Context, player: PlayerId, id: string): Promise<boolean> {
  // In the order in which a save takes them, so that the two cannot deadlock.
  for (const table of ['witnessed', 'saves'] as const)
    await db.deleteFrom(table).where('player', '=', player).where('id', '=', id).execute();
  return true;
}
