import type { Square } from '../board.js';

/** Says how many turns a game should last, this one counted, if the dog goes to a square now: `base + offset`. */
export interface Judge {
  /** The part that every move shares. It can be so large that a sum would lose the difference between two squares. */
  readonly base: number;
  offsets(cats: readonly Square[], dogs: readonly Square[]): number[];
}
