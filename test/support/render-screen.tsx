import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { runApp } from '../../source/arcade/app/run-app.js';
import { parseSize } from '../../source/arcade/headless/steps.js';
import { VirtualTerminal } from '../../source/arcade/headless/virtual-terminal.js';
import { cats } from '../../source/games/cats/index.js';
import { comets } from '../../source/games/comets/index.js';
import { allRules } from '../../source/kit/game/catalogue.js';
import { Random } from '../../source/kit/rules/random.js';
import { inProcessStorage } from './in-process-storage.js';
import { TestClock } from './test-clock.js';

/** Not the catalogue, so that a new game moves no row of the menu under the tests that press its digits. */
export const TWO_GAMES = [comets, cats];

/** A venue with a clock that stands still, seeded chance and a real database in memory. */
export function testVenue({ seed = 'test', clock = new TestClock(), catalogue = TWO_GAMES, ...changes } = {}) {
  const random = new Random(seed, 'venue');
  const storage = changes.storage ?? inProcessStorage(allRules(catalogue), clock);
  if (!changes.storage) onTestFinished(() => void storage.close());
  const files = { folder: null, packaged: (name) => readFileSync(new URL(`../../${name}`, import.meta.url)) };
  return { clock, random: () => random.next(), files, catalogue, storage, player: 'local', ...changes };
}

/**
 * The app at the given screens, on the terminal that `openScreen` uses. Unlike that, it takes any screen and any venue,
 * and its actions return at once: wait for what storage answers with `await expect.poll(screen.picture).toContain(…)`.
 */
export async function renderScreen(
  screens,
  { size = '80x24', seed, keyboard = 'kitty', flags = {}, tellPage, venue = testVenue({ seed }) } = {},
) {
  const port = new VirtualTerminal(parseSize(size), keyboard, venue.clock);
  // A port that has this is a browser's.
  port.tellPage = tellPage;
  const copied = [];
  const write = port.write.bind(port);
  port.write = (output) => {
    const base64 = String(output).split('\x1b]52;c;')[1]?.split('\x1b\\')[0];
    if (base64) copied.push(Buffer.from(base64, 'base64').toString());
    write(output);
  };
  const stopping = new AbortController();
  const ended = runApp({ port, env: port.env, venue, flags, screens, stop: stopping.signal });
  await Promise.race([port.shown, ended]);
  const { session, display, ink, hear, ending } = port.app;
  const close = () => {
    stopping.abort();
    return ended;
  };
  ended.catch(() => {});
  onTestFinished(close);

  /** Does something, renders and paints what it changed, and throws if that has failed the app. */
  const act = (work) => {
    const result = work();
    ink.act(() => port.send(''));
    display.picture();
    if (ending()?.how === 'failed') throw ending().error;
    return result;
  };
  const send = (event) => act(() => hear(event));
  const key = (name, action, more = {}) => {
    const text = name === 'space' ? ' ' : [...name].length === 1 ? name : '';
    send({ type: 'key', key: name.toLowerCase(), text, action, ctrl: false, alt: false, shift: false, ...more });
  };
  const seen = {
    /** The texts that were sent to the terminal's clipboard. */
    copied,
    get quit() {
      return ending()?.how === 'quit';
    },
    get mouse() {
      return port.mouse;
    },
  };
  act(() => {});
  return {
    venue,
    seen,
    session,
    close,
    send,
    key,
    picture: () => act(() => port.text()),
    press(...names) {
      for (const name of names) act(() => port.press(name));
    },
    click(column, row, button = 'left') {
      for (const action of ['press', 'release']) send({ type: 'mouse', action, button, column, row });
    },
    wait: (ms) => act(() => venue.clock.advance(ms)),
    resize: (to) => act(() => port.resize(parseSize(to))),
  };
}
