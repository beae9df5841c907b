import { expect, test } from 'vitest';
import { coloursOf } from '../../../source/kit/canvas/theme.js';
import { Display } from '../../../source/kit/terminal/display.js';
import { Palette } from '../../../source/kit/terminal/palette.js';
import { TestClock } from '../../support/test-clock.js';

const TICK_MS = 1000 / 60;

/** Runs a game for two seconds, and answers with the ticks that frames showed, and when. */
async function framesAt(gap, pressesAt = () => false) {
  const [clock, frames] = [new TestClock(), []];
  let tick = 0;
  const port = { size: { columns: 20, rows: 1 }, busy: false, write: () => frames.push({ tick, at: clock.now() }) };
  const display = new Display(port, clock, expect.unreachable, { gap });
  display.add({
    locate: () => ({ column: 0, row: 0, ...port.size }),
    paint: (surface) => void surface.text(0, 0, `${tick}`),
  });
  display.show(new Palette(coloursOf('auto', 'dark'), 'none'), 'ascii');
  const settle = () => new Promise(setImmediate);
  await settle();
  while (tick < 120) {
    clock.advance(TICK_MS);
    await settle();
    tick++;
    if (pressesAt(tick)) display.hurry();
    display.redraw();
    await settle();
  }
  clock.advance(1000);
  await settle();
  return frames;
}

test.each([
  [0, 60],
  [25, 40],
  [70, 14],
])('a gap of %i ms gives %i frames a second, each with a tick, and the last change is shown', async (gap, rate) => {
  const frames = await framesAt(gap);
  expect(Math.abs(frames.length - 1 - 2 * rate)).toBeLessThanOrEqual(1);
  for (const { tick, at } of frames.slice(0, -1)) expect(at).toBeCloseTo(tick * TICK_MS);
  expect(frames.at(-1).tick).toBe(120);
});

test.each([30, 31, 32])('a key before tick %i is answered by that tick, at 28 frames a second', async (pressed) => {
  const frames = await framesAt(36, (tick) => tick === pressed);
  expect(frames.map(({ tick }) => tick)).toContain(pressed);
});

test('a key on every tick wins a player fewer than half as many frames again', async () => {
  const [idle, typing] = [await framesAt(70), await framesAt(70, () => true)];
  expect(typing.length).toBeLessThan(idle.length * 1.5);
});
