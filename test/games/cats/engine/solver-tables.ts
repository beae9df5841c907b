import { describe, expect, test } from 'vitest';
import { KEYPAD } from '../../../../source/games/cats/engine/board.js';
import { herded, landings } from '../../../../source/games/cats/engine/move-rule.js';
import { expectation } from '../../../../source/games/cats/engine/solver/expectation.js';
import { ANCHORS } from '../../../../source/games/cats/engine/solver/folding.js';
import { positionsOf } from '../../../../source/games/cats/engine/solver/positions.js';
import { loadTable } from '../../../../source/games/cats/engine/solver/table.js';
import { Random } from '../../../../source/kit/rules/random.js';

const catsOf = (tally) => KEYPAD.squares.flatMap((square) => Array(tally[square - 1]).fill(square));
export const bothDogs = (rows) => rows.flatMap((row) => [false, true].map((walk) => [...row, walk]));

/** What a position is worth to a dog on a square, less the table's base. */
const worth = (table, cats, dog, walk) =>
  herded(cats) ? -table.base : Math.min(...table.offsets(cats, KEYPAD.reach(dog, walk)));

/** The rounding of 32-bit floats, on both sides of the equation. */
const rounding = (offset) => 2e-7 * Math.max(Math.abs(offset), 10);

/** Checks the shipped table of each mode and number of cats against the rules, for a free dog and a walking one. */
export function describeTables(tables) {
  describe.each(bothDogs(tables))('the table for %s, %i cats, walking %s', (mode, count, walk) => {
    const setup = { cats: count, size: 3, walk };

    test('meets the Bellman equation in every entry', async () => {
      const table = await loadTable(mode, setup);
      const all = [];
      for (const [tally] of positionsOf(mode, count).all()) all.push(catsOf(tally));
      const offsets = all.map((cats) => table.offsets(cats, KEYPAD.squares));
      const mean = expectation(mode, count);
      for (const dog of ANCHORS) {
        const reach = KEYPAD.reach(dog, walk);
        const best = (rank) => Math.min(...reach.map((square) => offsets[rank][square - 1]));
        const values = Float64Array.from(all, (cats, rank) => (herded(cats) ? -table.base : best(rank)));
        const errors = mean(values, dog).map((after, rank) => {
          const offset = offsets[rank][dog - 1];
          return Math.abs(1 + after - offset) / rounding(offset);
        });
        expect(errors.reduce((most, error) => Math.max(most, error))).toBeLessThan(1);
      }
    });

    test('meets it when every outcome is listed, with no use of symmetry', async () => {
      const table = await loadTable(mode, setup);
      const random = new Random(`${count}`, mode);
      for (const dog of KEYPAD.squares) {
        const cats = Array.from({ length: count }, () => random.pick(KEYPAD.squares));
        let outcomes = new Map([['', 1]]);
        for (const cat of mode === 'classic' ? cats : new Set(cats)) {
          const next = new Map();
          for (const [squares, before] of outcomes) {
            for (const { square, chance } of landings(KEYPAD, cat, dog)) {
              const key = [...squares, square].sort().join('');
              next.set(key, (next.get(key) ?? 0) + before * chance);
            }
          }
          outcomes = next;
        }
        let turns = 1;
        for (const [squares, chance] of outcomes) turns += chance * worth(table, [...squares].map(Number), dog, walk);
        expect(Math.abs(table.offsets(cats, [dog])[0] - turns)).toBeLessThan(rounding(turns));
      }
    });
  });
}
