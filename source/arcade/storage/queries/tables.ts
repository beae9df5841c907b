import { ALL_TIME, type Db, type Schema } from '../database/schema.js';
import type { Entry, PlayerId, Table, TableKey } from '../storage.js';
import { byName, type Context, countOf, limitOf, presenterOf } from './context.js';
import { entriesOf } from './entries.js';
import { named } from './labels.js';

type StoredKey = Pick<Schema['boards'], 'game' | 'setup' | 'day'>;

export async function tables(context: Context, filter: { player?: PlayerId; day?: string } = {}): Promise<Table[]> {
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

async function inOrder(context: Context, rows: readonly Schema['boards'][]): Promise<Table[]> {
  return (await named(context, rows))
    .map((row) => ({ ...row, ...presenterOf(context, row.game) }))
    .sort(
      (a, b) => byName(b.day, a.day) || a.order - b.order || byName(a.game, b.game) || byName(a.tableName, b.tableName),
    )
    .map(({ game, setup, tableName, day, title, games }) => ({
      game,
      table: setup,
      tableName,
      day: day || null,
      title,
      games,
    }));
}

export async function top(context: Context, table: TableKey, count: number, player?: PlayerId): Promise<Entry[]> {
  const { db } = context;
  const key = storedKey(table);
  const limit = limitOf(count);
  const rows = await (player === undefined
    ? leadersOf(db, key).select('result').orderBy('merit').orderBy('at').orderBy('player').limit(limit)
    : ranksOf(db, player, key).select('result').orderBy('merit').orderBy('number').limit(limit)
  ).execute();
  return entriesOf(context, rows);
}

export async function place({ db }: Context, table: TableKey, player: PlayerId): Promise<number | null> {
  const key = storedKey(table);
  const best = await bestOf(db, player, key);
  return best ? (await countOf(leadersAbove(db, key, best))) + 1 : null;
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
  const own = context.db.selectFrom('results').select('id as result').where('player', '=', player);
  return entriesOf(context, await own.orderBy('number', 'desc').limit(limitOf(count)).execute());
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

export function bestOf(db: Db, player: PlayerId, { game, setup, day }: StoredKey) {
  return db
    .selectFrom('leaders')
    .selectAll()
    .where(({ and }) => and({ player, game, setup, day }))
    .executeTakeFirst();
}

export function leadersAbove(db: Db, key: StoredKey, { merit, at, player }: Schema['leaders']) {
  return leadersOf(db, key).where(({ eb, refTuple, tuple }) =>
    eb(refTuple('merit', 'at', 'player'), '<', tuple(merit, at, player)),
  );
}

/** The same, from the one just above upwards. */
export function nearestAbove(db: Db, key: StoredKey, best: Schema['leaders']) {
  return leadersAbove(db, key, best).orderBy('merit', 'desc').orderBy('at', 'desc').orderBy('player', 'desc');
}

export function storedKey({ game, table, day }: TableKey): StoredKey {
  return { game, setup: table, day: day ?? ALL_TIME };
}
