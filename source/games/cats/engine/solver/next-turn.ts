import type { Board, Square } from '../board.js';
import { landings } from '../move-rule.js';
import type { DiceMode } from '../setup.js';

/** Two animals this far apart can still share a neighbouring square. */
const NEAR_STEPS = 2;
/** A cat has at most eight squares to land on. */
const RUN = 9;

/** Exact chances one turn ahead, on any board and for any number of cats. */
export class NextTurn {
  // The move rule, remembered as it is asked: rating a 9×9 board asks it up to 6,561 times. Kept as objects, those
  // answers cost more to collect as garbage than to work out. Each pair of cat and dog has a run, which a 0 ends.
  private readonly squares: Uint8Array;
  private readonly chances: Float64Array;

  constructor(
    readonly board: Board,
    readonly mode: DiceMode,
  ) {
    this.squares = new Uint8Array(board.last * board.last * RUN);
    this.chances = new Float64Array(this.squares.length);
  }

  /** The square of each die that will be rolled. */
  movers(cats: readonly Square[]): readonly Square[] {
    return this.mode === 'clowder' ? [...new Set(cats)] : cats;
  }

  winChance(movers: readonly Square[], dog: Square): number {
    const { board } = this;
    const first = movers[0] ?? dog;
    // A cat ends within a step of where it was, or with the dog. So cats far apart can meet only at the dog, which
    // spares working out the rule for thousands of pairs on a large board.
    if (movers.some((cat) => board.distance(cat, first) > NEAR_STEPS)) {
      return movers.includes(dog) ? 0 : this.chance(first, dog, dog) ** movers.length;
    }
    let total = 0;
    for (const { square } of landings(board, first, dog)) {
      let all = 1;
      for (let index = 0; all > 0 && index < movers.length; index++)
        all *= this.chance(movers[index] ?? dog, dog, square);
      total += all;
    }
    return total;
  }

  /** For each square, from 1, the chance that it will hold a cat. */
  occupancy(movers: readonly Square[], dog: Square): number[] {
    const taken = this.board.squares.map(() => 0);
    for (const cat of movers) {
      for (let at = this.runOf(cat, dog); this.squares[at]; at++) {
        const index = (this.squares[at] ?? 0) - 1;
        const before = taken[index] ?? 0;
        taken[index] = before + (1 - before) * (this.chances[at] ?? 0);
      }
    }
    return taken;
  }

  private chance(cat: Square, dog: Square, onto: Square): number {
    for (let at = this.runOf(cat, dog); this.squares[at]; at++) {
      if (this.squares[at] === onto) return this.chances[at] ?? 0;
    }
    return 0;
  }

  private runOf(cat: Square, dog: Square): number {
    const start = ((dog - 1) * this.board.last + cat - 1) * RUN;
    if (this.squares[start]) return start;
    let at = start;
    for (const { square, chance } of landings(this.board, cat, dog)) {
      this.squares[at] = square;
      this.chances[at++] = chance;
    }
    return start;
  }
}
