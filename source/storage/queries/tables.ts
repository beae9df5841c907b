import type { Aid } from '../../core/game.js';
import type { Replay } from '../../core/replay.js';
import { parseReplay } from '../../core/replay-file.js';
import { ALL_TIME, type Db, type Schema } from '../database/schema.js';
import type { Entry, PlayerId, Table, TableKey } from '../storage.js';
import { byName, type Context, presenterOf } from './context.js';

const MOST_ROWS = 1000;

type StoredKey = Pick<Schema['boards'], 'game' | 'setup' | 'day'>;

export async function tables(context: Context, filter: { player?: PlayerId; day?: string }): Promise<Table[]> {
  const { db } = context;
  const { player, day = ALL_TIME } = filter;
  const columns = ['game', 'setup', 'day', 'games'] as const;
  const rows = await (player === undefined
    ? db.selectFrom('boards').select(columns).where('day', '=', day)
    : db.selectFrom('leaders').select(columns).where('player', '=', player).where('day', '=', day)
  ).execute();
  return inOrder(context, rows);
}

export async function challenges(context: Context, player: PlayerId, count: number): Promise<Table[]> {
  const rows = await context.db
    .selectFrom('leaders')
    .select(['game', 'setup', 'day', 'games'])
    .where('player', '=', player)
    .where('day', '>', ALL_TIME)
    .orderBy('day', 'desc')
    .limit(limitOf(count))
    .execute();
  return inOrder(context, rows);
}

function inOrder(context: Context, rows: readonly Schema['boards'][]): Table[] {
  return rows
    .map((row) => ({ ...row, ...presenterOf(context, row.game) }))
    .sort((a, b) => byName(b.day, a.day) || a.order - b.order || byName(a.game, b.game) || byName(a.setup, b.setup))
    .map(({ game, setup, day, title, games }) => ({ game, table: setup, day: day || null, title, games }));
}

export async function top(context: Context, table: TableKey, count: number, player?: PlayerId): Promise<Entry[]> {
  const { db } = context;
  const key = storedKey(table);
  const limit = limitOf(count);
  const rows = await (player === undefined
    ? leadersOf(db, key).select('result').orderBy('merit').orderBy('at').orderBy('player').limit(limit)
    : ranksOf(db, player, key).select('result').orderBy('merit').orderBy('number').limit(limit)
  ).execute();
  if (rows.length === 0) return [];
  const ids = rows.map(({ result }) => result);
  const found = await entries(db).where('results.id', 'in', ids).execute();
  return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map((row) => entryOf(context, row));
}

export async function place({ db }: Pick<Context, 'db'>, table: TableKey, player: PlayerId): Promise<number | null> {
  const key = storedKey(table);
  const best = await db
    .selectFrom('leaders')
    .select(['merit', 'at'])
    .where(({ and }) => and({ player, ...key }))
    .executeTakeFirst();
  if (!best) return null;
  const { ahead } = await leadersOf(db, key)
    .select(db.fn.countAll().as('ahead'))
    .where(({ eb, refTuple, tuple }) => eb(refTuple('merit', 'at', 'player'), '<', tuple(best.merit, best.at, player)))
    .executeTakeFirstOrThrow();
  return Number(ahead) + 1;
}

export async function highlights(context: Context, count: number): Promise<Entry[]> {
  const mostPlayed = (await tables(context, {})).sort((a, b) => b.games - a.games);
  const leading: Entry[] = [];
  for (const table of mostPlayed) {
    if (leading.length >= limitOf(count)) break;
    leading.push(...(await top(context, table, 1)));
  }
  return leading;
}

export async function recent(context: Context, player: PlayerId, count: number): Promise<Entry[]> {
  const newest = entries(context.db).where('player', '=', player).orderBy('number', 'desc').limit(limitOf(count));
  return (await newest.execute()).map((row) => entryOf(context, row));
}

export async function replay({ db }: Context, entryId: string): Promise<Replay | null> {
  const row = await db.selectFrom('replays').select('replay').where('result', '=', entryId).executeTakeFirst();
  return row ? parseReplay(row.replay) : null;
}

export function entries(db: Db) {
  return db
    .selectFrom('results')
    .leftJoin('players', 'players.id', 'results.player')
    .selectAll('results')
    .select('players.name');
}

export function entryOf(context: Context, row: Schema['results'] & { name: string | null }): Entry {
  const { id, game, player, name, seed, steps, at } = row;
  const presenter = presenterOf(context, game);
  return {
    ...{ id, game, title: presenter.title, table: row.setup, day: row.day || null, player, name, seed, steps, at },
    won: row.won === 1,
    score: row.score === null ? null : presenter.score(row.score),
    aids: row.aids ? (row.aids.split(' ') as Aid[]) : [],
  };
}

export function ranksOf(db: Db, player: PlayerId, { game, setup, day }: StoredKey) {
  return db.selectFrom('ranks').where(({ and }) => and({ player, game, setup, day }));
}

/** The best game of each player who is not banned. */
export function leadersOf(db: Db, { game, setup, day }: StoredKey) {
  return db
    .selectFrom('leaders')
    .where(({ and }) => and({ day, game, setup }))
    .where('player', 'not in', db.selectFrom('players').select('id').where('banned', '=', 1));
}

export function storedKey({ game, table, day }: TableKey): StoredKey {
  return { game, setup: table, day: day ?? ALL_TIME };
}

export function limitOf(count: number): number {
  return Math.max(0, Math.min(Math.floor(count) || 0, MOST_ROWS));
}
