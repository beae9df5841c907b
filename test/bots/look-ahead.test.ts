import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { goldenUrl } from '../support/played.js';
import { CLI, run, scratchFolder } from '../support/program.js';

const { start, load } = await import(pathToFileURL(join(dirname(CLI), 'engine.js')).href);
const MODES = CATALOGUE.flatMap(({ modes }) => modes.map(({ game }) => game));
const actionFor = ({ legal }, step) => {
  const move = legal?.[step % legal.length];
  return legal ? { square: move, move } : { keys: step % 9 ? 'LF' : 'U' };
};

/** Plays on, and answers with each state by its step. */
function playOn(game, until, choose = actionFor) {
  const states = new Map([[game.steps, game.state]]);
  while (!game.outcome && game.steps < until) {
    game.step(choose(game.state, game.steps));
    states.set(game.steps, game.state);
  }
  return states;
}

describe.each(MODES)('$id', ({ id, seats, pace }) => {
  const [early, late] = pace.by === 'turn' ? [1, 12] : [120, 300];
  const options = { seed: 'a', seat: seats - 1, ...(seats > 1 && { bots: 'hard' }) };

  test('has clones that play the same future, and leave their original alone', () => {
    const game = start(id, options);
    playOn(game, early);
    const [twin, stray] = [game.clone(), game.clone()];
    playOn(stray, late, (state, step) => actionFor(state, 3 * step + 1));
    expect(playOn(game, late)).toEqual(playOn(twin, late));
    const untouched = start(id, options);
    playOn(untouched, late);
    expect([game.replay(), twin.replay()]).toEqual([untouched.replay(), untouched.replay()]);
  });

  test('is loaded as it stood at a step, and plays on to the same end', () => {
    const game = start(id, options);
    playOn(game, early);
    const future = playOn(game, late);
    const [step] = future.keys();
    const then = load(game.replay(), { step });
    expect([then.seat, then.seats]).toEqual([seats - 1, 1]);
    expect(playOn(then, late)).toEqual(future);
    expect(load(game.replay()).state).toEqual(game.state);
  });

  const usualEvent = { cats: 'cat-moved', comets: 'fired' }[id.split('/')[0]];
  test.runIf(usualEvent)('tells of events, each with a type', () => {
    const events = [...playOn(start(id, options), late).values()].flatMap((state) => state.events);
    expect(events.map(({ type }) => type)).toContain(usualEvent);
  });
});

test('replay --states prints the start and each step, as load has them', () => {
  const game = start('cats/duel', { seed: 'a', seat: 1 });
  playOn(game, 9);
  const file = join(scratchFolder(), 'duel.replay');
  writeFileSync(file, game.replay());
  const statesOf = (...flags) =>
    run(['replay', file, '--states', ...flags])
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(statesOf()).toEqual(Array.from({ length: game.steps + 1 }, (_, step) => load(game.replay(), { step }).state));
  expect(statesOf('--seat', '0')[0]).toMatchObject({ seat: 0, dog: 15 });
});

test('replay --verify says who won a shared game', () => {
  const game = start('cats/duel', { seed: 'a', bots: 'hard' });
  playOn(game, 99);
  const file = join(scratchFolder(), 'duel.replay');
  writeFileSync(file, game.replay());
  expect(game.outcome.place).toBe(2);
  expect(run(['replay', file, '--verify']).stdout).toMatch(
    /result +seat 1 won\n +1\. seat 1, 3 cats home\n +2\. program \(seat 0\)/,
  );
});

test('an event says what destroyed a ship, and in Melee who did', () => {
  const lossesIn = (id, options, until) =>
    [...playOn(start(id, options), until, () => ({ keys: '' })).values()]
      .flatMap(({ events }) => events)
      .filter(({ type }) => type === 'ship-lost');
  expect(lossesIn('comets/arcade', { seed: 'a' }, 9000)[0]).toMatchObject({ cause: 'comet', x: 468, y: 240 });
  const shot = lossesIn('comets/melee', { seed: 'a', bots: 'hard' }, 2000).find(
    ({ seat, cause }) => seat === 0 && cause === 'shot',
  );
  expect(shot.by).toBeGreaterThan(0);
});

test("in a game that people played, every seat that is taken is the caller's", async () => {
  const { readFile } = await import('node:fs/promises');
  const duel = load(await readFile(goldenUrl({ id: 'cats/duel', rules: 1 })), { step: 3 });
  expect([duel.seats, duel.stateOf(0).legal]).toEqual([2, []]);
  expect(duel.step({ square: duel.stateOf(1).legal[0] }).turn).toBe(4);
});

test.each([
  [() => load(5), 'load takes the text or the bytes of a replay file'],
  [() => load('hello'), 'replay'],
  [() => load(start('cats/classic').replay(), { step: 1 }), 'step must be a whole number from 0 to 0'],
  [() => load(start('cats/classic').replay(), { frame: 1 }), 'load has no option "frame"; it has step, bots'],
  [() => start('cats/duel', { seat: 2 }), 'seat must be a whole number from 0 to 1'],
])('%s is refused', (call, message) => {
  expect(call).toThrow(message);
});
