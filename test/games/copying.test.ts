import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../source/games/catalogue.js';
import { deepCopy } from '../../source/kit/rules/data/deep-copy.js';
import { Random } from '../../source/kit/rules/random.js';
import { matchAtEnd, matchAtStart, seek } from '../../source/kit/rules/replay/replay.js';
import { goldenOf } from '../support/played.js';

/** Every object that can be reached from a value. */
function objectsIn(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  const parts = value instanceof Set || value instanceof Map ? [...value] : Object.values(value);
  for (const part of parts) objectsIn(part, found);
  return found;
}

function playAtRandom(match, seed, steps) {
  const random = new Random(seed, 'stray');
  const anyLegal = (_, seat) => random.pick([...Array(256).keys()].filter((command) => match.accepts(command, seat)));
  for (let step = 0; step < steps && !match.store.getState().outcome; step++)
    match.play(...Array.from({ length: match.game.seats }, anyLegal));
}

describe.each(GAMES)('a copy of $id', (game) => {
  const golden = goldenOf(game);
  const end = matchAtEnd(golden, GAMES).store.getState();
  const atAnyStep = (check) =>
    fc.assert(
      fc.property(fc.integer({ min: 0, max: golden.steps - 1 }), (step) => {
        const match = matchAtStart(golden, GAMES);
        seek(match, golden, step);
        check(match, step);
      }),
      { seed: 1, numRuns: 4, unbiased: true, endOnFailure: true },
    );

  test('has the same future as its original', () =>
    atAnyStep((match) => {
      const copy = match.clone();
      expect(copy.store.getState()).toEqual(match.store.getState());
      seek(copy, golden, golden.steps);
      expect(copy.store.getState()).toEqual(end);
      expect(copy.log).toEqual(golden.log);
    }));

  test('never changes its original, whatever it plays', () =>
    atAnyStep((match, step) => {
      const before = match.copyEngine();
      playAtRandom(match.clone(), String(step), 60);
      expect(match.copyEngine()).toEqual(before);
      seek(match, golden, golden.steps);
      expect(match.store.getState()).toEqual(end);
    }));

  test('shares no object with its original, at any point of a game', () => {
    const match = matchAtStart(golden, GAMES);
    for (let step = 0; step < golden.steps; step += Math.ceil(golden.steps / 50)) {
      seek(match, golden, step);
      const engine = match.copyEngine();
      const own = objectsIn(engine);
      expect([...objectsIn(deepCopy(engine))].filter((object) => own.has(object))).toEqual([]);
    }
  });
});

test('a copy keeps classes, cycles, sets, maps and typed arrays', () => {
  const random = new Random('a', 'b');
  const original = { random, set: new Set([random]), map: new Map([[random, 1]]), bytes: Uint8Array.of(1), self: null };
  original.self = original;
  const copy = deepCopy(original);
  copy.bytes[0] = 2;
  expect(copy.self).toBe(copy);
  expect([copy.set.has(copy.random), copy.map.get(copy.random), original.bytes[0]]).toEqual([true, 1, 1]);
  expect(copy.random.next()).toBe(random.next());
});

test('a closure is refused by the name of its field', () => {
  expect(() => deepCopy({ world: { announce() {} } })).toThrow('announce is a function');
});
