import { expect, test, vi } from 'vitest';
import { Match } from '../../source/kit/rules/match.js';

/** Two seats add up their commands, each below 10, and win on reaching the goal. */
const adding = {
  seats: 2,
  start(_seed, goal) {
    let sum = 0;
    return {
      get outcome() {
        return sum >= goal ? { won: true, score: sum, aids: ['undo'] } : null;
      },
      accepts: (command) => command < 10,
      step([a, b]) {
        sum += a + b;
      },
      snapshot: () => sum,
    };
  },
};

test('a step is logged and published', () => {
  const match = new Match(adding, 's', 20);
  expect(match.play(1, 2)).toBe(true);
  expect(match.store.getState()).toEqual({ snapshot: 3, steps: 1, outcome: null, aids: [], players: [] });
  expect([...match.log]).toEqual([1, 2]);
});

test.each([[[10, 1]], [[1]], [[-1, 1]], [[1.5, 1]], [[Number.NaN, 1]]])('%j is refused and changes nothing', (step) => {
  const match = new Match(adding, 's', 20);
  expect(match.play(...step)).toBe(false);
  expect(match.store.getState().steps).toBe(0);
});

test('nothing is played after the end', () => {
  const match = new Match(adding, 's', 3);
  expect(match.playAll([1, 2, 3, 4])).toBe(false);
  expect([...match.log]).toEqual([1, 2]);
});

test('a long log is published once, and can be started over', () => {
  const match = new Match(adding, 's', 9999);
  const listener = vi.fn();
  match.store.subscribe(listener);
  match.playAll(new Uint8Array(1000).fill(1));
  expect(listener).toHaveBeenCalledTimes(1);
  expect(match.log).toEqual(new Uint8Array(1000).fill(1));
  match.resetTo([4, 5]);
  expect(match.store.getState()).toMatchObject({ snapshot: 9, steps: 1 });
});

test('aids are those noted and those the engine saw', () => {
  const match = new Match(adding, 's', 1);
  match.noteAid('coach');
  match.noteAid('coach');
  match.play(1, 1);
  expect(match.store.getState().aids).toEqual(['coach', 'undo']);
});
