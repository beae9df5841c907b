import type { Game } from '../../core/game.js';
import type { Db } from '../database/schema.js';
import type { Request } from '../protocol.js';
import type { Score } from '../storage.js';

/** What every query is given before its own arguments. */
export interface Context extends Pick<Request, 'at' | 'now'> {
  readonly db: Db;
  readonly games: readonly Game[];
}

/** How to present stored results of a game, even of one that is no longer in the list. */
export interface Presenter {
  readonly title: string;
  /** Its place in the list of games. */
  readonly order: number;
  score(value: number): Score;
  scoreOfMerit(merit: number): Score;
}

export function presenterOf({ games }: Context, id: string): Presenter {
  const [game] = games.filter((version) => version.id === id).sort((a, b) => b.rules - a.rules);
  const score = (value: number) => ({ value, text: game ? game.ranking.format(value) : String(value) });
  return {
    title: game?.title ?? id,
    order: game ? games.indexOf(game) : games.length,
    score,
    scoreOfMerit: (merit) => score(game ? meritOf(game, merit) : Math.abs(merit)),
  };
}

/** Turns a score so that lower is better, or turns it back. */
export function meritOf(game: Game, score: number): number {
  // Not `-score`, which makes a negative zero.
  return game.ranking.best === 'lowest' ? score : 0 - score;
}

/** Orders "2 cats" before "10 cats", the same on either database. */
export function byName(a: string, b: string): number {
  const [left, right] = [padNumbers(a), padNumbers(b)];
  return Number(left > right) - Number(left < right);
}

function padNumbers(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(16, '0'));
}
