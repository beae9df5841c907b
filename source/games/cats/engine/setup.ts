import { isPlainObject } from '../../../kit/rules/data/plain-object.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { checkedWholeNumber, type Range } from '../../../kit/rules/text/whole-number.js';
import { SIZES } from './board.js';
import { chapterLevel } from './puzzle/course/chapters.js';
import { DAILY_NAMES, type Daily } from './puzzle/course/daily.js';

export type DiceMode = 'classic' | 'clowder';
export type CatsMode = DiceMode | 'puzzle';

export type Grade = 'easy' | 'medium' | 'hard' | 'fiendish';

/** Where a puzzle comes from, when it is neither a rung of the ladder nor simply its seed's. */
type Origin =
  | { readonly kind: 'chapter'; readonly id: string }
  | { readonly kind: Daily }
  | { readonly kind: 'written'; readonly title: string };

export const MAX_TITLE_LENGTH = 40;

export interface CatsSetup {
  readonly cats: number;
  readonly size: number;
  /** After its first placing, the dog stays or moves to an adjacent square. */
  readonly walk: boolean;
  /** Puzzle only: a rung of the ladder, which fixes the other fields and the puzzle itself. */
  readonly level?: number;
  readonly origin?: Origin;
  /** A puzzle's code, which holds all of it. This and the next two are written in when it is dealt. */
  readonly deal?: string;
  readonly par?: number;
  readonly grade?: Grade;
}

export const CAT_COUNTS: Readonly<Record<CatsMode, Range & { readonly usual: number }>> = {
  classic: { least: 2, most: 99, usual: 10 },
  clowder: { least: 2, most: 99, usual: 10 },
  // Each cat has a row of dice on show, and the search packs a position into one number: 81^8 < 2^53.
  puzzle: { least: 2, most: 8, usual: 4 },
};

export function setupFields(data: unknown): Readonly<Record<string, unknown>> {
  if (isPlainObject(data)) return data;
  throw new WrongUsage('a setup must be an object with cats, size and walk');
}

/** Checks stored JSON or command-line flags. A field left out takes its usual value. */
export function parseSetup(mode: CatsMode, data: unknown): CatsSetup {
  const { cats = CAT_COUNTS[mode].usual, size = SIZES.least, walk = false } = setupFields(data);
  if (typeof walk !== 'boolean') throw new WrongUsage('walk must be true or false');
  return {
    cats: checkedWholeNumber(mode === 'puzzle' ? 'cats in a puzzle' : 'cats', cats, CAT_COUNTS[mode]),
    size: checkedWholeNumber('size', size, SIZES),
    walk,
  };
}

/** As in "10 cats, 3×3". */
export function describeHerd({ cats, size, walk }: CatsSetup): string {
  return `${cats} cats, ${size}×${size}${walk ? ', walking' : ''}`;
}

/** It names a score table, so a change of wording starts a new table. */
export function describeSetup(setup: CatsSetup): string {
  const { level, origin, deal } = setup;
  if (!origin) return level === undefined ? describeHerd(setup) : `Level ${level}`;
  if (origin.kind === 'chapter') return chapterLevel(origin.id)?.title ?? origin.id;
  return origin.kind === 'written' ? `${deal}` : DAILY_NAMES[origin.kind];
}
