import { describe, expect, test } from 'vitest';
import { Random } from '../../../../source/core/random.js';
import { WrongUsage } from '../../../../source/core/refusal.js';
import { KEYPAD } from '../../../../source/games/cats/engine/board.js';
import { expectedLength } from '../../../../source/games/cats/engine/coach/length.js';
import { herded, landings } from '../../../../source/games/cats/engine/move-rule.js';
import { expectation } from '../../../../source/games/cats/engine/solver/expectation.js';
import { ANCHORS } from '../../../../source/games/cats/engine/solver/folding.js';
import { odds, oddsTable } from '../../../../source/games/cats/engine/solver/odds.js';
import { positionsOf } from '../../../../source/games/cats/engine/solver/positions.js';
import { loadTable } from '../../../../source/games/cats/engine/solver/table.js';

const catsOf = (tally) => KEYPAD.squares.flatMap((square) => Array(tally[square - 1]).fill(square));
const bothDogs = (rows) => rows.flatMap((row) => [false, true].map((walk) => [...row, walk]));
const TABLES = bothDogs([...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((cats) => ['classic', cats]), ['clowder', 10]]);

/** What a position is worth to a dog on a square, less the table's base. */
const worth = (table, cats, dog, walk) =>
  herded(cats) ? -table.base : Math.min(...table.offsets(cats, KEYPAD.reach(dog, walk)));

/** The rounding of 32-bit floats, on both sides of the equation. */
const rounding = (offset) => 2e-7 * Math.max(Math.abs(offset), 10);

describe('figures from an independent solver', () => {
  test.each([
    ['classic', 2, 4.840403],
    ['classic', 3, 22.753508],
    ['classic', 4, 112.515886],
    ['classic', 5, 598.189205],
    ['classic', 10, 3_078_859.49],
    ['clowder', 10, 9.841584],
  ])('%s with %i cats takes %d turns', (mode, cats, turns) => {
    const length = expectedLength(mode, { cats, size: 3, walk: false });
    expect(length.basis.kind).toBe('exact');
    expect(Math.abs(length.turns / turns - 1)).toBeLessThan(1e-7);
  });

  test.each([
    ['115', 4, 9, [22.7064, 22.8457, 23.366, 22.8457, 22.4838, 23.2576, 23.366, 23.2576, 20.2385]],
    ['1126', 4, 4, [112.7038, 112.9886, 112.3662, 112.325, 112.9205, 112.4415, 113.3597, 113.6296, 112.8724]],
    [
      '1111155555',
      2,
      9,
      [3078855.42, 3078858.48, 3078858.35, 3078858.48, 3078854.74, 3078855.85, 3078858.35, 3078855.85, 3075799.37],
    ],
  ])('cats on %s', async (cats, decimals, best, turns) => {
    const found = await odds([...cats]);
    expect(found.best).toBe(best);
    for (const { square, expectedTurns } of found.squares) {
      const given = turns[square - 1];
      expect(Math.abs(expectedTurns - given)).toBeLessThan(10 ** -decimals / 2 + given * 1e-7);
    }
  });

  test('the chances to win now', async () => {
    const chances = (await odds([1, 1, 5])).squares.map(({ winNow }) => Number(winNow.toFixed(6)));
    expect(chances).toEqual([0.037037, 0.027778, 0.009259, 0.027778, 0.038194, 0.006944, 0.009259, 0.006944, 0.12963]);
    expect((await odds([...'1111155555'])).squares[8].winNow).toBeCloseTo(0.00097658, 8);
  });
});

describe.each(TABLES)('the table for %s, %i cats, walking %s', (mode, count, walk) => {
  const setup = { cats: count, size: 3, walk };

  test('meets the Bellman equation in every entry', async () => {
    const table = await loadTable(mode, setup);
    const all = [];
    positionsOf(mode, count).forEach((tally) => void all.push(catsOf(tally)));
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

describe('odds', () => {
  test('as a table', async () => {
    expect(oddsTable(await odds([1, 1, 5])).split('\n')).toEqual([
      'Cats on 1 1 5',
      'square   win now  expected turns',
      '     1   1 in 27         22.7064',
      '     2   1 in 36         22.8457',
      '     3  1 in 108         23.3660',
      '     4   1 in 36         22.8457',
      '     5   1 in 26         22.4838',
      '     6  1 in 144         23.2576',
      '     7  1 in 108         23.3660',
      '     8  1 in 144         23.2576',
      '     9  1 in 7.7         20.2385  best',
    ]);
  });

  test('two groups in Clowder are two cats in Classic', async () => {
    const [groups, pair] = [await odds([...'111111111115'], 'clowder'), await odds([1, 5])];
    for (const [index, { winNow, expectedTurns }] of pair.squares.entries()) {
      expect(groups.squares[index].winNow).toBe(winNow);
      expect(groups.squares[index].expectedTurns).toBeCloseTo(expectedTurns, 5);
    }
  });

  test.each([
    [[1], 'the solver takes from 2 to 10 cats, one square for each; found 1'],
    [[...'12345678912'], 'the solver takes from 2 to 10 cats, one square for each; found 11'],
    [[1, 10], 'a square must be a whole number from 1 to 9'],
    [[1, 'x'], 'a square must be a whole number from 1 to 9'],
    [[5, 5], 'that game is already won: every cat is on 5'],
  ])('refuses %j', (cats, message) => expect(odds(cats)).rejects.toThrow(new WrongUsage(message)));
});
