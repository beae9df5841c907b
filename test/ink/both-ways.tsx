import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { Arcade } from '../../dist/ink.js';
import { bytesOf } from '../../source/arcade/headless/keys.js';
import { ManualClock } from '../../source/arcade/headless/manual-clock.js';
import { Random } from '../../source/kit/rules/random.js';

const { openScreen } = createRequire(import.meta.url)('../../dist/testing.cjs');
const realSetTimeout = setTimeout;

/** It changes no screen, but like any input it is answered by a fresh frame, even while the clock stands still. */
const FOCUS_GAINED = '\x1b[I';

export const plain = (frame = '') => stripVTControlCharacters(frame).replace(/ +$/gm, '');

/** Waits for a condition. Timers that are due are fired, but the fake clock stands still, as it would not in `vi.waitFor`. */
export async function until(holds) {
  for (let tries = 0; tries < 500 && !holds(); tries++) {
    await new Promise((resolve) => realSetTimeout(resolve, 20));
    if (vi.isFakeTimers()) vi.advanceTimersByTime(0);
  }
}

/** Gives stock Ink the moment and the chance that `openScreen` has. */
export function holdTimeAndChance() {
  vi.useFakeTimers({ now: new ManualClock().date(), toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  const chance = new Random('test', 'venue');
  vi.spyOn(Math, 'random').mockImplementation(() => chance.next());
  onTestFinished(() => vi.useRealTimers());
}

/**
 * Plays the same steps, each a key, a number of milliseconds or a row to choose, on the shipped program and under
 * ink-testing-library. Gives both pictures after the last step, or after the first at which they differ.
 */
export async function playBothWays(args, steps = [], size = { columns: 80, rows: 24 }) {
  const screen = await openScreen(args, { ...size, keyboard: 'presses' });
  onTestFinished(screen.close);
  holdTimeAndChance();
  const { lastFrame, stdin, unmount } = render(<Arcade args={args} {...size} />);
  onTestFinished(unmount);

  const agree = async () => {
    const shipped = screen.text();
    const agrees = () => plain(lastFrame()) === shipped;
    await until(() => agrees() || stdin.write(FOCUS_GAINED));
    return agrees();
  };
  const take = async (step) => {
    if (typeof step === 'number') {
      await screen.wait(step);
      await vi.advanceTimersByTimeAsync(step);
    } else {
      await screen.press(step);
      stdin.write(bytesOf(step, 'press', false));
    }
  };
  const choose = async (row) => {
    const marked = () => /❯.*/.exec(screen.text())?.[0] ?? '';
    for (let tries = 0; tries < 20 && !row.test(marked()); tries++) await take('up');
    await take('enter');
  };
  let agreed = await agree();
  for (const step of steps) {
    if (!agreed) break;
    await (step instanceof RegExp ? choose(step) : take(step));
    agreed = await agree();
  }
  const [stockAnsi, shippedAnsi] = [lastFrame(), screen.ansi()];
  unmount();
  vi.useRealTimers();
  return { stock: plain(stockAnsi), shipped: screen.text(), stockAnsi, shippedAnsi };
}
