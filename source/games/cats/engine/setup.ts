import { isPlainObject } from '../../../core/plain-object.js';
import { WrongUsage } from '../../../core/refusal.js';
import { parseWholeNumber, type Range, wholeNumberInWords } from '../../../core/whole-number.js';
import { SIZES } from './board.js';

export type DiceMode = 'classic' | 'clowder';
export type CatsMode = DiceMode | 'puzzle';

export interface CatsSetup {
  readonly cats: number;
  readonly size: number;
  /** After its first placing, the dog stays or moves to an adjacent square. */
  readonly walk: boolean;
  /** Puzzle only: a rung of the ladder, which fixes the other fields and the puzzle itself. */
  readonly level?: number;
}

export const CAT_COUNTS: Readonly<Record<CatsMode, Range & { readonly usual: number }>> = {
  classic: { least: 2, most: 99, usual: 10 },
  clowder: { least: 2, most: 99, usual: 10 },
  // Each cat has a row of dice on show, and the search packs a position into one number: 81^8 < 2^53.
  puzzle: { least: 2, most: 8, usual: 4 },
};

/** A number in range, given as a number or as the digits of a flag. */
export function wholeNumber(name: string, value: unknown, range: Range): number {
  const number = parseWholeNumber(value, range);
  if (number === null) throw new WrongUsage(`${name} must be ${wholeNumberInWords(range)}`);
  return number;
}

export function setupFields(data: unknown): Partial<Record<keyof CatsSetup, unknown>> {
  if (isPlainObject(data)) return data;
  throw new WrongUsage('a setup must be an object with cats, size and walk');
}

/** Checks stored JSON or command-line flags. A field left out takes its usual value. */
export function parseSetup(mode: CatsMode, data: unknown): CatsSetup {
  const { cats = CAT_COUNTS[mode].usual, size = SIZES.least, walk = false } = setupFields(data);
  if (typeof walk !== 'boolean') throw new WrongUsage('walk must be true or false');
  return {
    cats: wholeNumber(mode === 'puzzle' ? 'cats in a puzzle' : 'cats', cats, CAT_COUNTS[mode]),
    size: wholeNumber('size', size, SIZES),
    walk,
  };
}

/** As in "10 cats, 3×3". It names a score table, so a change of wording starts a new table. */
export function describeSetup({ cats, size, walk, level }: CatsSetup): string {
  return level === undefined ? `${cats} cats, ${size}×${size}${walk ? ', walking' : ''}` : `Level ${level}`;
}
