import { expect, test } from 'vitest';
import { atRandom, measure, searching } from '../../../../bench/duel.js';

const GAMES = 1000;

test.each([1, 3])('searchers of %i moves win 45 to 55% from either seat, in 10 to 30 turns', (depth) => {
  const { won, lost, medianTurns } = measure(searching(depth), searching(depth), GAMES, 'fixed');
  expect(Math.min(won, lost)).toBeGreaterThanOrEqual(45);
  expect(Math.max(won, lost)).toBeLessThanOrEqual(55);
  expect(medianTurns).toBeGreaterThanOrEqual(10);
  expect(medianTurns).toBeLessThanOrEqual(30);
});

test('a three-move search beats a one-move search, and that beats random play', () => {
  expect(measure(searching(3), searching(1), GAMES, 'alternating').won).toBeGreaterThanOrEqual(70);
  expect(measure(searching(1), atRandom, GAMES, 'alternating').won).toBeGreaterThanOrEqual(80);
});
