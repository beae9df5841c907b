import { setTimeout as pause } from 'node:timers/promises';
import type { Db, Result } from '../../database/schema.js';
import { ALL_TIME } from '../../database/schema.js';
import { BROWSER } from '../../storage.js';
import type { Context } from '../context.js';
import { bestOf, ranksOf } from '../tables.js';

/** Rows looked at in one call. Each call's transaction is short, so a running server never waits long. */
const BATCH = 200;
/** SQLite has one lock, which a waiting server takes only if it finds it free. */
const BREATH_MS = 5;
/** As many as a player's own table shows. */
const KEPT_PLACES = 10;

/** Where a batch begins: after this row of this part. */
export type PruneFrom =
  | { readonly part: 'games'; readonly player: string; readonly number: number }
  | { readonly part: 'sharedMatches'; readonly id: string }
  | { readonly part: 'saves'; readonly player: string };

interface Batch {
  readonly count: number;
  readonly next: PruneFrom | null;
}

interface Job {
  readonly db: Db;
  readonly before: number;
  remove(work: (transaction: Db) => Promise<unknown>): Promise<void>;
}

/** A game that is out of its tables can never come back into them, so nothing recorded meanwhile can be lost. */
export function pruneBatch({ db }: Context, from: PruneFrom, before: number, dryRun: boolean): Promise<Batch> {
  const remove: Job['remove'] = async (work) => {
    if (dryRun) return;
    await db.transaction().execute(work);
    await pause(BREATH_MS);
  };
  const job = { db, before, remove };
  if (from.part === 'games') return pruneGames(job, from.player, from.number);
  return from.part === 'saves' ? pruneSaves(job, from.player) : pruneMatches(job, from.id);
}

async function pruneGames({ db, before, remove }: Job, player: string, number: number): Promise<Batch> {
  const rows = await db
    .selectFrom('results')
    .selectAll()
    .where(({ eb, refTuple, tuple }) => eb(refTuple('player', 'number'), '>', tuple(player, number)))
    .orderBy('player')
    .orderBy('number')
    .limit(BATCH)
    .execute();
  const gone: Result[] = [];
  for (const row of rows) if (row.at < before && !(await isKept(db, row))) gone.push(row);
  if (gone.length > 0) await remove((transaction) => deleteGames(transaction, gone));
  const last = rows.at(-1);
  const next = last && ({ part: 'games', player: last.player, number: last.number } as const);
  return { count: gone.length, next: next ?? { part: 'sharedMatches', id: '' } };
}

async function isKept(db: Db, result: Result): Promise<boolean> {
  const { id, player } = result;
  if (result.match !== null) return false;
  // It is what marks its seed as shown.
  if (result.aids.includes('coach')) return true;
  if (result.day !== ALL_TIME && (await bestOf(db, player, result))?.result === id) return true;
  const own = ranksOf(db, player, { ...result, day: ALL_TIME }).select('result');
  return (await own.orderBy('merit').orderBy('number').limit(KEPT_PLACES).execute()).some((row) => row.result === id);
}

async function deleteGames(db: Db, results: readonly Result[]): Promise<void> {
  for (const { id, player, game, setup, day, number } of results) {
    const ranks = db.deleteFrom('ranks').where(({ and }) => and({ player, game, setup, number }));
    await ranks.where('day', 'in', [ALL_TIME, day]).execute();
    await db.deleteFrom('replays').where('result', '=', id).execute();
    await db.deleteFrom('results').where('id', '=', id).execute();
  }
}

async function pruneMatches({ db, before, remove }: Job, after: string): Promise<Batch> {
  const rows = await db
    .selectFrom('matches')
    .leftJoin('crews', 'crews.match', 'matches.id')
    .select(['id', 'matches.at', 'roster'])
    .where('id', '>', after)
    .orderBy('id')
    .limit(BATCH)
    .execute();
  const ids = rows.filter(({ at, roster }) => at < before && roster === null).map(({ id }) => id);
  if (ids.length > 0) {
    await remove(async (transaction) => {
      await transaction.deleteFrom('sitters').where('match', 'in', ids).execute();
      await transaction.deleteFrom('replays').where('result', 'in', ids).execute();
      await transaction.deleteFrom('matches').where('id', 'in', ids).execute();
    });
  }
  const last = rows.at(-1);
  return { count: ids.length, next: last ? { part: 'sharedMatches', id: last.id } : { part: 'saves', player: '' } };
}

async function pruneSaves({ db, before, remove }: Job, after: string): Promise<Batch> {
  const old = db.selectFrom('saves').select('player').where('at', '<', before).where('player', '>', after);
  const last = (await old.orderBy('player').limit(BATCH).execute()).at(-1)?.player;
  if (last === undefined) {
    // A browser that was never joined to a key is the same player without its row.
    const idle = (within: Db) => within.deleteFrom('browsers').where('at', '<', before);
    await remove((transaction) => idle(transaction).where('player', 'like', `${BROWSER}%`).execute());
    await remove((transaction) => transaction.deleteFrom('witnessed').where('since', '<', before).execute());
    return { count: 0, next: null };
  }
  const { length } = await old.where('player', '<=', last).execute();
  await remove((transaction) =>
    transaction
      .deleteFrom('saves')
      .where('at', '<', before)
      .where('player', '>', after)
      .where('player', '<=', last)
      .execute(),
  );
  return { count: length, next: { part: 'saves', player: last } };
}
