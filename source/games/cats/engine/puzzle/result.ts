import type { Outcome } from '../../../../core/game.js';
import { printable } from '../../../../core/printable.js';
import { dayOfSeed } from '../../../../core/seed.js';
import { counted } from '../../../../core/wording.js';
import { type CatsSetup, describeSetup, parseSetup } from '../setup.js';

export const MOST_STARS = 3;

/** A puzzle's score is its turns over par. Par earns three stars, and each turn over costs one. */
export function stars(score: number): number {
  return Math.max(1, MOST_STARS - score);
}

/** As in "★★☆". */
export function starRow(score: number): string {
  return '★'.repeat(stars(score)).padEnd(MOST_STARS, '☆');
}

/** The day whose puzzle this is. A day's seed deals another puzzle in any setup but the usual one. */
export function puzzleDay(seed: string, setup: CatsSetup): string | null {
  return describeSetup(setup) === describeSetup(parseSetup('puzzle', {})) ? dayOfSeed(seed) : null;
}

export interface Solved {
  readonly seed: string;
  readonly setup: CatsSetup;
  readonly par: number;
  readonly turns: number;
  readonly aids: Outcome['aids'];
}

/** A result to paste to a friend. It names no square. */
export function shareText({ seed, setup, par, turns, aids = [] }: Solved): string {
  const day = puzzleDay(seed, setup);
  const name = setup.level === undefined ? `${day ? `daily ${day}` : `seed ${printable(seed)}`} · ` : '';
  const help =
    aids.length > 0 ? `with ${aids.map((aid) => (aid === 'coach' ? 'a hint' : aid)).join(' and ')}` : 'unaided';
  return `Herding Cats ${name}${describeSetup(setup)}\n${starRow(turns - par)} ${counted(turns, 'turn')}, par ${par}, ${help}`;
}
