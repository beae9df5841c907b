import type { SeatedPlayer } from '../../../kit/rules/match.js';
import type { Replay } from '../../../kit/rules/replay/replay.js';
import { parseReplay } from '../../../kit/rules/replay/replay-file.js';
import type { Db } from '../database/schema.js';
import { ANONYMOUS, likenessOf } from '../name.js';
import type { PlayerId, ReplayOwners } from '../storage.js';
import { type Context, presenterOf } from './context.js';

export async function replay({ db }: Context, id: string): Promise<Replay | null> {
  const entry = await db.selectFrom('results').select('match').where('id', '=', id).executeTakeFirst();
  const key = entry?.match ?? id;
  const row = await db.selectFrom('replays').select('replay').where('result', '=', key).executeTakeFirst();
  if (!row) return null;
  const stored = parseReplay(row.replay);
  return stored.players ? { ...stored, players: await namesToShow(db, key, stored.players) } : stored;
}

/** A removed name and a banned player's are taken out. One that was not known during the round is put in. */
async function namesToShow(db: Db, match: string, players: readonly SeatedPlayer[]): Promise<SeatedPlayer[]> {
  const removed = new Set((await db.selectFrom('removed_names').selectAll().execute()).map((row) => row.likeness));
  const sitters = await db
    .selectFrom('sitters')
    .innerJoin('players', 'players.id', 'sitters.player')
    .select(['seat', 'since', 'players.name', 'banned'])
    .where('match', '=', match)
    .execute();
  return players.map((named) => {
    const now = sitters.find(({ seat, since }) => seat === named.seat && since === named.since);
    if (!now?.banned && named.name !== ANONYMOUS && !removed.has(likenessOf(named.name))) return named;
    return { ...named, name: named.program ? 'bot' : (!now?.banned && now?.name) || ANONYMOUS };
  });
}

export async function replayOwners(context: Context, id: string): Promise<ReplayOwners | null> {
  const { db } = context;
  const entry = await db.selectFrom('results').selectAll().where('id', '=', id).executeTakeFirst();
  if (entry && entry.match === null) {
    const { player, game } = entry;
    const owner = await db.selectFrom('players').select('banned').where('id', '=', player).executeTakeFirst();
    const isPrivate = owner?.banned === 1 || (await forbidsWatching(db, [player]));
    return { players: [player], isPrivate, isAnswer: presenterOf(context, game).mode?.answer !== undefined };
  }
  const match = await db
    .selectFrom('matches')
    .leftJoin('crews', 'crews.match', 'matches.id')
    .select(['id', 'public', 'roster'])
    .where('id', '=', entry?.match ?? id)
    .executeTakeFirst();
  if (!match) return null;
  const sitters = await db.selectFrom('sitters').select('player').where('match', '=', match.id).execute();
  const players = sitters.flatMap(({ player }) => player ?? []);
  // The id of a private room's round is as secret as its code, unless a table of crews shows it to everyone.
  const isExposed = !match.public && !entry && match.roster !== null && new Set(players).size > 1;
  return { players, isPrivate: isExposed || (await forbidsWatching(db, players)), isAnswer: false };
}

async function forbidsWatching(db: Db, players: readonly PlayerId[]): Promise<boolean> {
  if (players.length === 0) return false;
  const refusals = db
    .selectFrom('settings')
    .select('player')
    .where('key', '=', 'watchable')
    .where('value', '=', 'false');
  return (await refusals.where('player', 'in', players).executeTakeFirst()) !== undefined;
}
