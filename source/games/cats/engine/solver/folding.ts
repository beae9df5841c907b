import type { Work } from '../../../../kit/rules/work.js';
import { KEYPAD, type Square } from '../board.js';
import type { Positions, Symmetry, Tally } from './positions.js';

/** A corner, an edge and the centre: the keypad can be turned to put the dog on one of these. */
export const ANCHORS: readonly Square[] = [1, 2, 5];

const POSITIONS_AT_ONCE = 128;

const SYMMETRIES: readonly Symmetry[] = Array.from({ length: 8 }, (_, flips) =>
  KEYPAD.squares.map((square) => {
    const edge = KEYPAD.size - 1;
    const column = flips & 1 ? edge - KEYPAD.column(square) : KEYPAD.column(square);
    const row = flips & 2 ? edge - KEYPAD.row(square) : KEYPAD.row(square);
    return flips & 4 ? column * KEYPAD.size + row : row * KEYPAD.size + column;
  }),
);

/** For each square of the dog, its anchor's index and the symmetries that take it there. */
const VIEWS = KEYPAD.squares.flatMap((dog) =>
  ANCHORS.map((square, anchor) => ({
    anchor,
    symmetries: SYMMETRIES.filter((symmetry) => symmetry[square - 1] === dog - 1),
  })).filter(({ symmetries }) => symmetries.length > 0),
);

/** Gives each position-and-dog a slot that it shares with its turns and flips, which makes a table an eighth the size. */
export class Folding {
  private constructor(
    private readonly positions: Positions,
    private readonly slots: Int32Array,
    readonly count: number,
  ) {}

  static *of(positions: Positions): Work<Folding> {
    const slots = new Int32Array(positions.count * ANCHORS.length);
    // Only the least of a position's images gets a slot. The first symmetry of an anchor changes nothing.
    const mirrors = ANCHORS.map((dog) => VIEWS[dog - 1]?.symmetries.slice(1) ?? []);
    let count = 0;
    for (const [tally, rank] of positions.all()) {
      if (rank % POSITIONS_AT_ONCE === 0) yield;
      for (let anchor = 0; anchor < ANCHORS.length; anchor++) {
        const repeats = mirrors[anchor]?.some((symmetry) => positions.rank(tally, symmetry) < rank);
        if (!repeats) slots[rank * ANCHORS.length + anchor] = count++;
      }
    }
    return new Folding(positions, slots, count);
  }

  slot(tally: Tally, dog: Square): number {
    const view = VIEWS[dog - 1];
    if (!view) throw new RangeError(`the keypad has no square ${dog}`);
    let least = this.positions.count;
    for (const symmetry of view.symmetries) least = Math.min(least, this.positions.rank(tally, symmetry));
    return this.slots[least * ANCHORS.length + view.anchor] ?? 0;
  }
}
