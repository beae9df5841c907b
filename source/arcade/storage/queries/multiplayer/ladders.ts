import type { Db } from '../../database/schema.js';
import { likenessOf } from '../../name.js';
import type { Ladder, LadderKey, PlayerId, Rung } from '../../storage.js';
import { byName, type Context, limitOf, presenterOf } from '../context.js';

export async function ladders(context: Context): Promise<Ladder[]> {
  const rows = await unbanned(context.db)
    .select(({ fn }) => ['game', 'league', fn.countAll().as('rungs')])
    .groupBy(['game', 'league'])
    .execute();
  return rows
    .map((row) => ({ ...row, ...presenterOf(context, row.game) }))
    .sort((a, b) => a.order - b.order || byName(a.league, b.league))
    .map(({ game, league, title, rungs }) => ({ game, league, title, rungs: Number(rungs) }));
}

export async function ladder({ db }: Context, key: LadderKey, count: number): Promise<Rung[]> {
  return shown(db, await rungs(db, key).limit(limitOf(count)).execute());
}

export async function rungsOf({ db }: Context, key: LadderKey, player: PlayerId): Promise<Rung[]> {
  return shown(db, await rungs(db, key).where('player', '=', player).execute());
}

function unbanned(db: Db) {
  return db.selectFrom('ratings').innerJoin('players', 'players.id', 'ratings.player').where('banned', '=', 0);
}

/** Equal ratings share a place. */
function rungs(db: Db, { game, league }: LadderKey) {
  const placed = unbanned(db)
    .select(['player', 'name', 'program', 'rating', 'rounds'])
    .select(({ fn }) =>
      fn
        .agg<number>('rank')
        .over((over) => over.orderBy('rating', 'desc'))
        .as('place'),
    )
    .where(({ and }) => and({ game, league }));
  return db.selectFrom(placed.as('placed')).selectAll().orderBy('place').orderBy('player').orderBy('program');
}

/** A name that was removed is not shown as a program's either. */
async function shown(db: Db, rows: readonly (Rung & { program: string })[]): Promise<Rung[]> {
  const removed = rows.some(({ program }) => program) ? await db.selectFrom('removed_names').selectAll().execute() : [];
  const isRemoved = (name: string) => removed.some(({ likeness }) => likeness === likenessOf(name));
  return rows.map(({ place, player, name, program, rating, rounds }) => ({
    place: Number(place),
    player,
    name,
    program: program && isRemoved(program) ? 'bot' : program || null,
    rating,
    rounds,
  }));
}
