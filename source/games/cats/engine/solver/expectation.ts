import { KEYPAD, type Square } from '../board.js';
import { landings } from '../move-rule.js';
import type { DiceMode } from '../setup.js';
import { positionsOf, SQUARES } from './positions.js';

/** For every position, the mean of `values` over the positions that one turn leads to. Both are indexed by rank. */
type Expectation = (values: Float64Array, dog: Square) => Float64Array;

/**
 * Ten cats would need a matrix of two billion chances for each square of the dog. But they move independently, so the
 * mean is taken one cat at a time, and positions that begin with the same cats share that work: 8 million terms.
 */
export function expectation(mode: DiceMode, cats: number): Expectation {
  const movers = mode === 'classic' ? cats : SQUARES;
  const positions = positionsOf(mode, movers);
  // At each depth one more cat has been averaged out, and `means` is indexed by where the others land.
  const depths = Array.from({ length: movers }, (_, depth) => {
    const others = movers - depth - 1;
    return { withOneMore: growth(mode, others), means: new Float64Array(positionsOf(mode, others).count) };
  });

  return (values, dog) => {
    const result = new Float64Array(positions.count);
    const moves = KEYPAD.squares.map((cat) => landings(KEYPAD, cat, dog));
    const tally = new Uint8Array(SQUARES);
    const descend = (depth: number, first: number, before: Float64Array): void => {
      if (mode === 'clowder' || depth === movers) result[positions.rank(tally)] = before[0] ?? 0;
      const level = depths[depth];
      if (!level) return;
      const { withOneMore, means } = level;
      for (let cat = first; cat < SQUARES; cat++) {
        means.fill(0);
        for (const { square, chance } of moves[cat] ?? []) {
          const from = (square - 1) * means.length;
          for (let rank = 0; rank < means.length; rank++) {
            means[rank] = (means[rank] ?? 0) + chance * (before[withOneMore[from + rank] ?? 0] ?? 0);
          }
        }
        const here = tally[cat] ?? 0;
        tally[cat] = here + 1;
        descend(depth + 1, mode === 'classic' ? cat : cat + 1, means);
        tally[cat] = here;
      }
    };
    descend(0, 0, values);
    return result;
  };
}

/** For each square, then each position of so many cats: the rank of that position with one more cat on the square. */
function growth(mode: DiceMode, cats: number): Int32Array {
  const [smaller, larger] = [positionsOf(mode, cats), positionsOf(mode, cats + 1)];
  const ranks = new Int32Array(SQUARES * smaller.count);
  for (const [tally, rank] of smaller.all()) {
    for (const [index, here] of tally.entries()) {
      ranks[index * smaller.count + rank] = larger.rank(tally.with(index, here + 1));
    }
  }
  return ranks;
}
