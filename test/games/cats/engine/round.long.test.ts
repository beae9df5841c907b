import { expect, test } from 'vitest';
import { perfectPlay, scoreOfRound } from './rounds.js';

const SEEDS = Array.from({ length: 300 }, (_, seed) => `long-${seed}`);
const perfect = SEEDS.map((seed) => scoreOfRound(seed, perfectPlay));

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('perfect play beats always pressing %i in 99 rounds of 100', (square) => {
  const beaten = SEEDS.filter((seed, index) => perfect[index] < scoreOfRound(seed, () => square));
  expect(beaten.length / SEEDS.length).toBeGreaterThanOrEqual(0.99);
});
