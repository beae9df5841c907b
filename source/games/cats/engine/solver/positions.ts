import { KEYPAD, type Square } from '../board.js';
import type { DiceMode } from '../setup.js';

export const SQUARES = KEYPAD.last;

/** How many cats are on each square of the keypad, square 1 first. Cats are alike, so this is all that matters. */
export type Tally = Uint8Array;

/** A turn or flip of the keypad: for each index of a tally, the index whose cats it brings there. */
export type Symmetry = readonly number[];

const IDENTITY: Symmetry = KEYPAD.squares.map((square) => square - 1);

export function tallyOf(cats: readonly Square[]): Tally {
  return Uint8Array.from(KEYPAD.squares, (square) => cats.filter((cat) => cat === square).length);
}

/** Numbers every position of a game from 0 with no gaps, so that a plain array can hold a value for each. */
export interface Positions {
  readonly count: number;
  rank(tally: Tally, seenThrough?: Symmetry): number;
  /** In order of rank. The tally is lent, and changes from one to the next: ten cats have 43,758 of them. */
  all(): Iterable<readonly [tally: Tally, rank: number]>;
}

export function positionsOf(mode: DiceMode, cats: number): Positions {
  return mode === 'classic' ? herds(cats) : clowders;
}

/** In Clowder a position is the set of occupied squares, and its rank has a bit for each. */
const clowders: Positions = {
  count: 1 << SQUARES,
  rank: (tally, symmetry = IDENTITY) => symmetry.reduce((bits, from, to) => bits | (tally[from] ? 1 << to : 0), 0),
  *all() {
    for (let rank = 0; rank < 1 << SQUARES; rank++)
      yield [Uint8Array.from(IDENTITY, (index) => (rank >> index) & 1), rank];
  },
};

/** A tally is eight dividers placed among the cats, and the combinatorial number system ranks those. */
function herds(cats: number): Positions {
  const dividers = SQUARES - 1;
  const worth = Int32Array.from({ length: (cats + 1) * dividers }, (_, at) => {
    const divider = at % dividers;
    return choose(Math.floor(at / dividers) + divider, divider + 1);
  });
  return {
    count: choose(cats + dividers, dividers),
    rank(tally, symmetry = IDENTITY) {
      let rank = 0;
      for (let divider = 0, before = 0; divider < dividers; divider++) {
        before += tally[symmetry[divider] ?? 0] ?? 0;
        rank += worth[before * dividers + divider] ?? 0;
      }
      return rank;
    },
    *all() {
      const tally = new Uint8Array(SQUARES).fill(cats, -1);
      for (let rank = 0; ; rank++) {
        yield [tally, rank];
        // One cat steps down from the lowest square that has one to give, and those on the first square join it.
        const giver = tally.findIndex((here, index) => index > 0 && here > 0);
        if (giver < 0) return;
        const moved = (tally[0] ?? 0) + 1;
        tally[0] = 0;
        tally[giver] = (tally[giver] ?? 0) - 1;
        tally[giver - 1] = moved;
      }
    },
  };
}

function choose(from: number, take: number): number {
  let ways = 1;
  for (let taken = 1; taken <= take; taken++) ways = (ways * (from - take + taken)) / taken;
  return ways;
}
