import { expect, test } from 'vitest';
import { coop } from '../../../../../source/games/comets/engine/multiplayer/coop/coop.js';
import { melee } from '../../../../../source/games/comets/engine/multiplayer/melee/melee.js';
import { botRound, seatShares } from './bot-round.js';

// The first rounds of the 1,000 that .scripts/measure-seats.ts plays.
test.each([
  { game: melee, rounds: 150 },
  { game: coop, rounds: 150 },
])('no seat of $game.title is 5% from the mean over $rounds rounds of equal bots', ({ game, rounds }) => {
  for (const { points } of seatShares(game, rounds)) expect(Math.abs(points - 1)).toBeLessThan(0.05);
});

test('in Melee, each strength of bot outscores the one below by a third', () => {
  const totals = [0, 0, 0];
  for (let round = 0; round < 20; round++) {
    for (const { seat, score } of botRound(melee, `${round}`, ['easy', 'fair', 'hard']).results) totals[seat] += score;
  }
  expect(Math.min(totals[1] / totals[0], totals[2] / totals[1])).toBeGreaterThan(4 / 3);
});

test('in Co-op, each strength of crew outscores the one below by a third', () => {
  const totals = ['easy', 'fair', 'hard'].map((strength) => {
    const rounds = Array.from({ length: 10 }, (_, round) => botRound(coop, `${round}`, [strength, strength]));
    return rounds.reduce((sum, { snapshot }) => sum + snapshot.totalScore, 0);
  });
  expect(Math.min(totals[1] / totals[0], totals[2] / totals[1])).toBeGreaterThan(4 / 3);
});
