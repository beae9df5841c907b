import { expect, test } from 'vitest';
import { loadCoach } from '../../../../source/games/cats/engine/coach/load-coach.js';
import { round } from '../../../../source/games/cats/engine/modes.js';
import { odds } from '../../../../source/games/cats/engine/solver/odds.js';
import { matchOf, now, playOut } from './positions.js';

const coach = await loadCoach('clowder', round.parseSetup({}));
const best = (snapshot) => coach.advise(snapshot).best.square;

function scoreOf(seed, choose) {
  const engine = round.start(seed, round.parseSetup({}));
  while (!engine.outcome) engine.step([choose(engine.snapshot())]);
  return engine.outcome.score;
}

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
  expect(new Set(dealsWith(best).map(String)).size).toBe(9);
  expect(dealsWith(() => 9)).toEqual(dealsWith(best));
});

test('perfect play beats always pressing 9 in at least 99 rounds of 100', () => {
  const seeds = Array.from({ length: 100 }, (_, seed) => String(seed));
  expect(seeds.filter((seed) => scoreOf(seed, best) < scoreOf(seed, () => 9)).length).toBeGreaterThanOrEqual(99);
});

test('a larger board is refused', () => expect(() => round.parseSetup({ size: 4 })).toThrow('played on 3×3'));
