import { describe, expect, test, vi } from 'vitest';
import { Match } from '../../source/kit/rules/match.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { makeReplay, parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { botSource, logSource, Runner } from '../../source/kit/rules/runner.js';
import { Seating } from '../../source/kit/rules/seating.js';
import { TestClock } from '../support/test-clock.js';

const [SIT, BOT, LEAVE, ILLEGAL] = [100, 101, 102, 255];

/** Takes any command but one, and ends after so many steps. */
const toy = (seats, pace, sharing = undefined) => ({
  id: 'toy',
  rules: 1,
  seats,
  pace,
  sharing,
  start(_seed, length) {
    let steps = 0;
    return {
      get outcome() {
        return steps >= length ? { won: true, score: steps } : null;
      },
      get toMove() {
        return pace.by === 'turn' ? steps % seats : undefined;
      },
      accepts: (command) => command !== ILLEGAL,
      step: () => steps++,
      snapshot: () => steps,
    };
  },
});
const [TICKS, TURNS] = [{ by: 'tick', perSecond: 50 }, { by: 'turn' }];

function running(game, length = 1000) {
  const [clock, fail, match] = [new TestClock(), vi.fn(), new Match(game, 'seed', length)];
  return { clock, fail, match, runner: new Runner(match, clock, fail), log: () => [...match.log] };
}
const settled = () => new Promise(setImmediate);

describe('a game of ticks', () => {
  test('runs at its own pace however many look on, and leaves no timer once stopped or over', () => {
    const { clock, match, runner } = running(toy(1, TICKS), 60);
    for (const viewer of [vi.fn(), vi.fn()]) match.store.subscribe(viewer);
    runner.start();
    clock.advance(990);
    runner.stop();
    expect([match.store.getState().steps, clock.timers.size]).toEqual([50, 0]);
    runner.start();
    clock.advance(990);
    expect([match.store.getState().steps, clock.timers.size]).toEqual([60, 0]);
  });

  test.each([
    [2, 2],
    [400, 400],
  ])('at %i steps a second plays %i in one', (rate, steps) => {
    const { clock, match, runner } = running(toy(1, TICKS));
    runner.start(rate);
    clock.advance(990);
    expect(Math.abs(match.store.getState().steps - steps)).toBeLessThanOrEqual(1);
  });

  test('takes what was sent before what its source says, a tick each', () => {
    const { runner, log } = running(toy(2, TICKS));
    runner.setSource(0, () => 1);
    expect([runner.send(0, 7), runner.send(0, 8)]).toEqual([0, 1]);
    for (let step = 0; step < 3; step++) runner.step();
    expect(log()).toEqual([7, 0, 8, 0, 1, 0]);
  });

  test('waits for a lockstep source, and asks it once for each step', async () => {
    const { clock, runner, log } = running(toy(1, TICKS));
    const answers = [];
    runner.setSource(0, () => new Promise((answer) => answers.push(answer)));
    runner.start();
    clock.advance(5000);
    expect([answers.length, log()]).toEqual([1, []]);
    answers[0](9);
    await settled();
    expect(log()).toEqual([9]);
  });

  test('stops at the end of a log, and at an illegal command', () => {
    const { clock, fail, runner, log } = running(toy(1, TICKS));
    runner.setSource(0, logSource(Uint8Array.of(1, 2)));
    runner.start();
    clock.advance(1000);
    expect([log(), fail.mock.calls]).toEqual([[1, 2], []]);
    runner.setSource(0, () => ILLEGAL);
    clock.advance(1000);
    expect(fail.mock.calls.map(([{ message }]) => message)).toEqual(['the command at step 3 is against the rules']);
  });
});

describe('a game of turns', () => {
  test('waits for a person, and has a bot answer at once, while the other seat passes', () => {
    const { runner, log } = running(toy(2, TURNS));
    runner.setSource(1, botSource({ choose: () => 9 }));
    runner.start();
    expect(log()).toEqual([]);
    runner.send(0, 5);
    expect(log()).toEqual([5, 0, 0, 9]);
  });

  test('drops the answer to a position that has gone', async () => {
    const { runner, log } = running(toy(2, TURNS));
    const answers = [];
    runner.setSource(0, botSource({ choose: () => new Promise((answer) => answers.push(answer)) }));
    runner.start();
    runner.send(1, LEAVE);
    answers[0](4);
    await settled();
    expect(log()).toEqual([0, LEAVE]);
  });
});

describe('seating', () => {
  const sharing = {
    fill: 2,
    sit: (sitter) => (sitter === 'player' ? SIT : BOT),
    leave: LEAVE,
    bot: () => ({ choose: () => 1 }),
    scores: () => [5, 0, 0],
  };

  test('has bots fill the field, give way to players, and come back', () => {
    const { match, log } = running(toy(3, TICKS, sharing));
    const seating = new Seating(match, new TestClock());
    const { runner } = seating;
    const stepped = () => runner.step() && log().slice(-3);
    seating.fill();
    expect([stepped(), stepped()]).toEqual([
      [BOT, BOT, 0],
      [1, 1, 0],
    ]);
    expect(seating.join({ name: 'ada' })).toEqual({ seat: 1, since: 2 });
    expect(stepped()).toEqual([1, SIT, 0]);
    expect(['bob', 'cy', 'di'].map((name) => seating.join({ name })?.seat)).toEqual([0, 2, undefined]);
    stepped();
    seating.leave(2);
    seating.leave(1);
    expect(stepped()).toEqual([0, BOT, LEAVE]);
    seating.clear();
    expect(stepped()).toEqual([LEAVE, LEAVE, 0]);
    expect(parseReplay(makeReplay(replayOf(match))).players.map(({ name }) => name)).toEqual(['ada', 'bob', 'cy']);
  });

  test('lets nobody into a game of fixed seats once bots have filled it', () => {
    const seating = new Seating(running(toy(2, TURNS, { ...sharing, sit: undefined })).match, new TestClock());
    expect(seating.join(null)).toEqual({ seat: 0, since: 0 });
    seating.fill();
    expect(seating.join(null)).toBeNull();
  });
});
