import type { Clock } from '../../../../kit/rules/clock.js';
import { WrongUsage } from '../../../../kit/rules/refusal.js';
import { checkedWholeNumber } from '../../../../kit/rules/text/whole-number.js';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { KEYPAD, type Square } from '../board.js';
import { herded } from '../move-rule.js';
import { CAT_COUNTS, type DiceMode } from '../setup.js';
import { oddsInWords } from '../wording.js';
import type { Judge } from './judge.js';
import { NextTurn } from './next-turn.js';
import { loadTable, MAX_CATS_SOLVED } from './table.js';

export interface Odds {
  readonly cats: readonly Square[];
  /** The lowest, where squares tie. */
  readonly best: Square;
  readonly squares: readonly {
    readonly square: Square;
    readonly winNow: number;
    /** This turn counted, with best play after it. */
    readonly expectedTurns: number;
  }[];
}

/** The exact odds of a keypad position, given as one square per cat, in numbers or as typed. */
export async function odds(
  given: readonly (number | string)[],
  mode: DiceMode = 'classic',
  walk = false,
  clock?: Clock,
): Promise<Odds> {
  const cats = catsToSolve(given, mode);
  return oddsBy(await loadTable(mode, { cats: cats.length, size: KEYPAD.size, walk }, clock), cats, mode);
}

export function catsToSolve(given: readonly (number | string)[], mode: DiceMode): Square[] {
  const { least } = CAT_COUNTS[mode];
  const most = mode === 'classic' ? MAX_CATS_SOLVED : CAT_COUNTS.clowder.most;
  if (given.length < least || given.length > most) {
    throw new WrongUsage(`the solver takes from ${least} to ${most} cats, one square for each; found ${given.length}`);
  }
  const cats = given.map((square) => checkedWholeNumber('a square', square, { least: 1, most: KEYPAD.last }));
  if (herded(cats)) throw new WrongUsage(`that game is already won: every cat is on ${cats[0]}`);
  return cats;
}

export function oddsBy(table: Judge, cats: readonly Square[], mode: DiceMode): Odds {
  const next = new NextTurn(KEYPAD, mode);
  const offsets = table.offsets(cats, KEYPAD.squares);
  return {
    cats,
    best: offsets.indexOf(Math.min(...offsets)) + 1,
    squares: offsets.map((offset, index) => ({
      square: index + 1,
      winNow: next.winChance(next.movers(cats), index + 1),
      expectedTurns: table.base + offset,
    })),
  };
}

/** The same as text, with no newline at the end. Every square that ties for best is marked. */
export function oddsTable({ cats, best, squares }: Odds): string {
  const fewest = squares[best - 1]?.expectedTurns;
  const rows = [
    ['square', 'win now', 'expected turns', ''],
    ...squares.map(({ square, winNow, expectedTurns }) => [
      String(square),
      oddsInWords(winNow),
      grouped(expectedTurns, 4),
      expectedTurns === fewest ? 'best' : '',
    ]),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padStart(width(column))).join('  '));
  return [`Cats on ${cats.join(' ')}`, ...lines.map((line) => line.trimEnd())].join('\n');
}
