import { expect, test, vi } from 'vitest';
import { startTicker } from '../../source/kit/rules/ticker.js';
import { TestClock } from '../support/test-clock.js';

function ticking() {
  const [clock, tick] = [new TestClock(), vi.fn()];
  const stop = startTicker(clock, 50, tick);
  clock.advance(0);
  tick.mockClear();
  return { clock, tick, stop };
}

test('late timers do not slow the game', () => {
  const { clock, tick } = ticking();
  for (let time = 0; time < 7000; time += 70) clock.stall(70);
  expect(tick).toHaveBeenCalledTimes(350);
});

test('a stall is not caught up', () => {
  const { clock, tick } = ticking();
  clock.stall(5000);
  expect(tick).toHaveBeenCalledTimes(1);
});

test('stopping from inside a tick leaves no timer', () => {
  const { clock, tick, stop } = ticking();
  tick.mockImplementation(stop);
  clock.stall(100);
  expect(tick).toHaveBeenCalledTimes(1);
  expect(clock.timers.size).toBe(0);
});

test('ticks that the clock held back on purpose are no stall', () => {
  const { clock, tick } = ticking();
  clock.slackMs = 80;
  clock.stall(215);
  expect(tick).toHaveBeenCalledTimes(10);
});
