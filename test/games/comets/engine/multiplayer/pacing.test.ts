import { expect, test } from 'vitest';
import { melee } from '../../../../../source/games/comets/engine/multiplayer/melee/melee.js';
import { systemClock } from '../../../../../source/kit/rules/clock.js';
import { Match } from '../../../../../source/kit/rules/match.js';
import { botSource } from '../../../../../source/kit/rules/runner.js';
import { Seating } from '../../../../../source/kit/rules/seating.js';

/** A round in which a built-in bot of some strength stands in for a person. */
function round(person, options) {
  const seating = new Seating(new Match(melee, 'a', {}), systemClock, options);
  const { runner } = seating;
  seating.join(null);
  seating.fill();
  runner.setSource(0, botSource(melee.sharing.bot(person, {}, 'person')));
  while (runner.step());
  const [own, ...bots] = runner.match.store.getState().outcome.results;
  return { bots, lead: Math.max(...bots.map(({ score }) => score)) / own.score };
}

test.each(['easy', 'hard'])('pacing bots finish close to a person who flies like a bot that is %s', (person) => {
  expect(round(person, { pacing: true }).lead).toSatisfy((lead) => lead > 0.8 && lead < 1.5);
});

test('the usual mix leaves a weak person far behind', () => {
  expect(round('easy', {}).lead).toBeGreaterThan(2);
});

test('a strength that was asked for stands', () => {
  expect(round('easy', { pacing: true, strength: 'hard' }).bots.map(({ sitter }) => sitter)).toEqual([
    'hard',
    'hard',
    'hard',
  ]);
});
