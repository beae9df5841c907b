import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { createApp } from '../../source/app/create-app.js';
import { Random } from '../../source/core/random.js';
import { GAMES } from '../../source/games/catalogue.js';
import { inProcessStorage } from './in-process-storage.js';
import './pictures.js';
import { TestClock } from './test-clock.js';

/** A venue with a clock that stands still, seeded chance and a real database in memory. */
export function testVenue({ seed = 'test', clock = new TestClock(), ...changes } = {}) {
  const random = new Random(seed, 'venue');
  const storage = changes.storage ?? inProcessStorage(GAMES, clock);
  if (!changes.storage) onTestFinished(() => void storage.close());
  const files = { folder: null, packaged: (name) => readFileSync(new URL(`../../${name}`, import.meta.url)) };
  return { clock, random: () => random.next(), files, storage, player: 'local', ...changes };
}

const sizeOf = (text) => ({ columns: Number(text.split('x')[0]), rows: Number(text.split('x')[1]) });

/** Renders the app through ink-testing-library, open at the given screens, at any size and from a seed. */
export async function renderScreen(
  screens,
  { size = '80x24', seed, keyboard = 'kitty', flags = {}, venue = testVenue({ seed }) } = {},
) {
  const known = { size: sizeOf(size), keyboard, depth: 'true', glyphs: 'braille', background: 'dark', answered: true };
  const terminal = createStore(() => known);
  const seen = { quit: false, mouse: 'off', failure: null };
  const app = await createApp({
    ...{ venue, terminal, flags, screens, display: null },
    setMouse: (mouse) => Object.assign(seen, { mouse }),
    quit: () => Object.assign(seen, { quit: true }),
    fail: (failure) => Object.assign(seen, { failure }),
  });
  const ink = render(null);
  // ink-testing-library is otherwise fixed at 100 columns.
  Object.defineProperty(ink.stdout, 'columns', { get: () => terminal.getState().size.columns });
  const settle = () => {
    ink.rerender(app.tree);
    if (seen.failure) throw seen.failure;
  };
  settle();
  const disconnect = app.connect();
  const close = () => {
    disconnect();
    ink.unmount();
  };
  onTestFinished(close);

  const send = (event) => {
    app.dispatch(event);
    settle();
  };
  const key = (name, action, more = {}) => {
    const text = name === 'space' ? ' ' : [...name].length === 1 ? name : '';
    send({ type: 'key', key: name.toLowerCase(), text, action, ctrl: false, alt: false, shift: false, ...more });
  };
  return {
    ...{ venue, seen, send, key, close, session: app.session },
    /** The screen as text. Wait for what storage answers with `await expect.poll(screen.picture).toContain(…)`. */
    picture() {
      settle();
      return stripVTControlCharacters(ink.lastFrame());
    },
    press(...names) {
      for (const name of names) {
        key(name, 'press');
        if (keyboard !== 'presses') key(name, 'release');
      }
    },
    click(column, row, button = 'left') {
      for (const action of ['press', 'release']) send({ type: 'mouse', action, button, column, row });
    },
    wait(ms) {
      venue.clock.advance(ms);
      settle();
    },
    resize(to) {
      terminal.setState({ size: sizeOf(to) });
      settle();
    },
  };
}
