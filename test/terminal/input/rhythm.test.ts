import { expect, test } from 'vitest';
import { DesktopKeyboard, hold, taps } from './desktop-keyboard.js';

const KEYBOARDS = [250, 400, 660].flatMap((delay) => [12, 25, 30, 60].map((rate) => ({ delay, rate })));

test.each(KEYBOARDS)('one hold teaches $delay ms and $rate a second', (settings) => {
  const { rhythm, interval } = new DesktopKeyboard(settings).warmedUp();
  expect(rhythm.learned).toBe(true);
  expect(rhythm.delay).toBeCloseTo(settings.delay);
  expect(rhythm.interval).toBeCloseTo(interval);
});

test.each(KEYBOARDS)('$delay ms and $rate a second are learned through jitter and batching', (settings) => {
  const { rhythm, interval } = new DesktopKeyboard({ ...settings, jitter: 30, batch: 40 })
    .warmedUp()
    .warmedUp()
    .warmedUp();
  expect(Math.abs(rhythm.delay - settings.delay)).toBeLessThan(50);
  expect(Math.abs(rhythm.interval - interval)).toBeLessThan(interval / 10);
});

test.each([100, 125, 200, 500])('taps %i ms apart teach nothing', (every) => {
  const keyboard = new DesktopKeyboard({ delay: 500, rate: 30, jitter: 20 });
  keyboard.play([hold('fire', 0, 45), ...taps('fire', 400, 80, every)]);
  expect(keyboard.rhythm.learned).toBe(false);
});

test('taps that share a read teach nothing', () => {
  const keyboard = new DesktopKeyboard({ delay: 500, rate: 30, batch: 700 });
  keyboard.play(taps('fire', 0, 40, 110));
  expect(keyboard.rhythm.learned).toBe(false);
});

test('taps straight after a hold do not pass for its repeats', () => {
  const keyboard = new DesktopKeyboard({ delay: 500, rate: 30 });
  keyboard.play([hold('left', 0, 820), ...taps('left', 920, 10, 110)]);
  expect(keyboard.rhythm.interval).toBeCloseTo(1000 / 30);
  expect(keyboard.rhythm.jitter).toBeCloseTo(0);
});

test('a change of settings is followed', () => {
  const keyboard = new DesktopKeyboard({ delay: 660, rate: 25 }).warmedUp();
  Object.assign(keyboard, { delay: 250, interval: 20 }).warmedUp().warmedUp();
  expect([keyboard.rhythm.delay, keyboard.rhythm.interval].map(Math.round)).toEqual([250, 20]);
});
