import { finish } from '../../../../kit/rules/work.js';
import { KEYPAD } from '../board.js';
import type { DiceMode } from '../setup.js';
import { expectation } from './expectation.js';
import { ANCHORS, Folding } from './folding.js';
import { positionsOf, SQUARES, type Tally } from './positions.js';

/** Expected turns for each slot of a `Folding` are `base + offsets[slot]`. Apart, the offsets keep their precision. */
export interface Solution {
  readonly base: number;
  readonly offsets: ArrayLike<number>;
}

/** Sweeps stop when no figure moves by more than this many turns. */
const SETTLED_TURNS = 1e-9;

/**
 * Best play on the keypad, by relative value iteration.
 *
 * Iterating on expected turns V gains about a turn a sweep, and ten cats need three million. So suppose that each win
 * starts a new game, and let g be the best rate of wins per turn. Then u = 1 − gV is 1 at a win, elsewhere
 * u = max E[u′] − g, and its mean over new games is 0, which fixes g. That settles as fast as the cats forget where
 * they began, however rare a win is.
 */
export function solve(mode: DiceMode, cats: number, walk: boolean): Solution {
  const positions = positionsOf(mode, cats);
  const folding = finish(Folding.of(positions));
  const mean = expectation(mode, cats);
  const won = new Uint8Array(positions.count);
  const dealt = new Float64Array(positions.count);
  const slots = new Int32Array(positions.count * SQUARES);
  for (const [tally, rank] of positions.all()) {
    won[rank] = tally.filter(Boolean).length <= 1 ? 1 : 0;
    dealt[rank] = won[rank] ? 0 : orderings(tally);
    for (const dog of KEYPAD.squares) slots[rank * SQUARES + dog - 1] = folding.slot(tally, dog);
  }
  const deals = dealt.reduce((sum, ways) => sum + ways);

  let worth = new Float64Array(folding.count);
  let rate = 0;
  const slotOf = (rank: number, dog: number) => slots[rank * SQUARES + dog - 1] ?? 0;
  const best = (rank: number, dogs: readonly number[]) =>
    dogs.reduce((most, dog) => Math.max(most, worth[slotOf(rank, dog)] ?? 0), -Infinity);
  for (;;) {
    const next = new Float64Array(folding.count);
    for (const dog of ANCHORS) {
      const reach = KEYPAD.reach(dog, walk);
      const values = Float64Array.from(won, (isWon, rank) => (isWon ? 1 : best(rank, reach) - rate));
      for (const [rank, value] of mean(values, dog).entries()) next[slotOf(rank, dog)] = value;
    }
    const moved = next.reduce((most, value, slot) => Math.max(most, Math.abs(value - (worth[slot] ?? 0))), 0);
    worth = next;
    rate = dealt.reduce((sum, ways, rank) => sum + ways * best(rank, KEYPAD.squares), 0) / deals;
    if (moved / rate < SETTLED_TURNS) return { base: 1 / rate, offsets: worth.map((value) => 1 - value / rate) };
  }
}

/** In proportion to the number of deals that give a tally, so that in Classic `base` is the length of a game. */
function orderings(tally: Tally): number {
  return tally.reduce((ways, cats) => ways / factorial(cats), 1);
}

function factorial(count: number): number {
  return count <= 1 ? 1 : count * factorial(count - 1);
}
