import { describe, expect, test } from 'vitest';
import { expectedLength } from '../../../../source/games/cats/engine/coach/length.js';
import { odds, oddsTable } from '../../../../source/games/cats/engine/solver/odds.js';
import { WrongUsage } from '../../../../source/kit/rules/refusal.js';
import { describeTables } from './solver-tables.js';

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

// Larger tables are in the long suite.
describeTables([...[2, 3, 4, 5, 6, 7].map((cats) => ['classic', cats]), ['clowder', 10]]);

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
