import { createHash } from 'node:crypto';
import type { SelectQueryBuilder } from 'kysely';
import type { Rules } from '../../../kit/rules/rules.js';
import type { Db, Schema } from '../database/schema.js';
import type { Request } from '../protocol.js';
import type { Score } from '../storage.js';

const MAX_ROWS = 1000;

/** What every query is given before its own arguments. */
export interface Context extends Pick<Request, 'at' | 'now'> {
  readonly db: Db;
  readonly games: readonly Rules[];
}

/** How to present stored results of a game, even of one that is no longer in the list. */
export interface Presenter {
  readonly title: string;
  /** Its place in the list of games. */
  readonly order: number;
  /** Under its newest rules. */
  readonly mode: Rules | undefined;
  score(value: number): Score;
  scoreOfMerit(merit: number): Score;
}

export function presenterOf({ games }: Context, id: string): Presenter {
  const [game] = games.filter((version) => version.id === id).sort((a, b) => b.rules - a.rules);
  const score = (value: number) => ({ value, text: game ? game.ranking.format(value) : String(value) });
  return {
    title: game?.title ?? id,
    order: game ? games.indexOf(game) : games.length,
    mode: game,
    score,
    scoreOfMerit: (merit) => score(game ? meritOf(game, merit) : Math.abs(merit)),
  };
}

/** Turns a score so that lower is better, or turns it back. */
export function meritOf(game: Rules, score: number): number {
  // Not `-score`, which makes a negative zero.
  return game.ranking.best === 'lowest' ? score : 0 - score;
}

export function limitOf(count: number): number {
  return Math.max(0, Math.min(Math.floor(count) || 0, MAX_ROWS));
}

export async function countOf<Name extends keyof Schema>(
  rows: SelectQueryBuilder<Schema, Name, object>,
): Promise<number> {
  const { count } = await rows
    .select(({ fn }) => fn.countAll().as('count'))
    .$castTo<{ count: unknown }>()
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** 96 bits of SHA-256, in hex. */
export function digestOf(parts: readonly unknown[], bytes: Uint8Array = new Uint8Array()): string {
  return createHash('sha256').update(JSON.stringify(parts)).update(bytes).digest('hex').slice(0, 24);
}

/** Orders "2 cats" before "10 cats", the same on either database. */
export function byName(a: string, b: string): number {
  const [left, right] = [padNumbers(a), padNumbers(b)];
  return Number(left > right) - Number(left < right);
}

function padNumbers(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(16, '0'));
}
