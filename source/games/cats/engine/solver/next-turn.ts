import type { Board, Square } from '../board.js';
import { type Landing, landings } from '../move-rule.js';
import type { DiceMode } from '../setup.js';

/** Two animals this far apart can still share a neighbouring square. */
const NEAR_STEPS = 2;

/** Exact chances one turn ahead, on any board and for any number of cats. */
export class NextTurn {
  // The move rule, remembered as it is asked: rating a 9×9 board asks it up to 6,561 times.
  private readonly known: (readonly Landing[] | undefined)[];

  constructor(
    readonly board: Board,
    readonly mode: DiceMode,
  ) {
    this.known = new Array(board.last * board.last).fill(undefined);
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
    for (const { square } of this.landings(first, dog)) {
      let all = 1;
      for (let index = 0; all > 0 && index < movers.length; index++)
        all *= this.chance(movers[index] ?? dog, dog, square);
      total += all;
    }
    return total;
  }

  private chance(cat: Square, dog: Square, onto: Square): number {
    return this.landings(cat, dog).find(({ square }) => square === onto)?.chance ?? 0;
  }

  /** For each square, from 1, the chance that it will hold a cat. */
  occupancy(movers: readonly Square[], dog: Square): number[] {
    const taken = this.board.squares.map(() => 0);
    for (const cat of movers) {
      for (const { square, chance } of this.landings(cat, dog)) {
        const before = taken[square - 1] ?? 0;
        taken[square - 1] = before + (1 - before) * chance;
      }
    }
    return taken;
  }

  landings(cat: Square, dog: Square): readonly Landing[] {
    const at = (dog - 1) * this.board.last + cat - 1;
    this.known[at] ??= landings(this.board, cat, dog);
    return this.known[at];
  }
}
