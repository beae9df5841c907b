import { expect, test } from 'vitest';
import { round } from '../../../../source/games/cats/engine/modes.js';
import { odds } from '../../../../source/games/cats/engine/solver/odds.js';
import { matchOf, now, playOut } from './positions.js';
import { perfectPlay, scoreOfRound } from './rounds.js';

test('a move costs what the solver says it loses', async () => {
  const match = matchOf('round');
  const { squares, best } = await odds(now(match).cats, 'clowder');
  const cost = Math.round((squares[1].expectedTurns - squares[best - 1].expectedTurns) * 100);
  match.play(2);
  expect(cost).toBeGreaterThan(0);
  expect(now(match).round).toMatchObject({ costs: [cost], verdict: { choice: 2, best, cost } });
});

test('a seed gives the same nine deals, however they are played', () => {
  const dealsWith = (choose) => {
    const deals = [];
    playOut(matchOf('round'), (snapshot) => {
      if (snapshot.turn === 0) deals.push(snapshot.cats);
      return choose(snapshot);
    });
    return deals;
  };
  expect(new Set(dealsWith(perfectPlay).map(String)).size).toBe(9);
  expect(dealsWith(() => 9)).toEqual(dealsWith(perfectPlay));
});

test('perfect play loses nothing, whatever the dice do, and a fixed square does', () => {
  for (const seed of 'abc')
    expect([scoreOfRound(seed, perfectPlay), scoreOfRound(seed, () => 9) > 0]).toEqual([0, true]);
});

test('a larger board is refused', () => expect(() => round.parseSetup({ size: 4 })).toThrow('played on 3×3'));
