import { expect, onTestFinished, test } from 'vitest';
import { runApp } from '../../source/arcade/app/run-app.js';
import { game, menu } from '../../source/arcade/cli/screens.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { useEvents } from '../../source/kit/ui/use-keys.js';
import { fakePort } from '../support/fake-port.js';
import { autopilotOf } from '../support/played.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

const ARCADE = { game: arcade, setup: {}, seed: 'a' };

async function running(screens, { port = fakePort(), env = { TERM: 'xterm-256color' }, jobs } = {}) {
  const matches = [];
  const venue = testVenue({ onMatch: (match) => void matches.push(match) });
  const stop = new AbortController();
  const found = port.modes();
  const ended = runApp({ port, env, venue, screens, jobs, flags: {}, stop: stop.signal }).then(
    () => 'quit',
    (error) => error.message,
  );
  onTestFinished(() => stop.abort());
  await expect.poll(() => port.writes.length).toBeGreaterThan(0);
  await port.drawn();
  /** Lets time pass a tick at a time, with the terminal keeping up. */
  const pass = async (ms) => {
    for (let time = 0; time < ms; time += 50 / 3) {
      venue.clock.advance(50 / 3);
      await port.drawn();
    }
  };
  return { port, venue, stop, ended, found, pass, steps: () => matches[0].store.getState().steps, matches };
}

const trimmed = (picture) => picture.replace(/ +$/gm, '');

test('the first frame waits for no answer', async () => {
  const { port } = await running(game(ARCADE), { port: fakePort(80, 24, { mute: true }) });
  expect(port.picture()).toContain('Ready?');
});

test('a terminal shows what the snapshots do', async () => {
  const start = { ...ARCADE, autopilot: autopilotOf };
  const { port, pass, venue } = await running(game(start));
  const screen = await renderScreen(game(start));
  await pass(4000);
  while (screen.venue.clock.now() < venue.clock.now()) screen.wait(50 / 3);
  expect(trimmed(port.picture())).toBe(trimmed(screen.picture()));
});

test('each frame is one synchronised write that clears nothing, and the scrollback is kept', async () => {
  const port = fakePort();
  await port.terminal.write('earlier\r\n'.repeat(40));
  await port.drawn();
  const before = port.scrollback();
  const { pass, stop, ended } = await running(game({ ...ARCADE, autopilot: autopilotOf }), { port });
  port.writes.length = 0;
  await pass(2000);
  expect(port.writes.length).toBeGreaterThan(50);
  for (const frame of port.writes)
    expect(frame).toMatch(/^\x1b\[\?2026h(?!.*\x1b\[\d?[JK]).*\x1b\[\?2026l(\x1b\[5n)?$/s);
  stop.abort();
  await ended;
  expect(port.scrollback()).toBe(before);
});

test('after resizes, the screen is the one that a fresh start at that size gives', async () => {
  const { port } = await running(game(ARCADE));
  for (const size of [
    [140, 50],
    [20, 5],
    [1, 1],
    [100, 30],
  ]) {
    port.resize(...size);
    await port.drawn();
  }
  const fresh = await running(game(ARCADE), { port: fakePort(100, 30) });
  expect(trimmed(port.picture())).toBe(trimmed(fresh.port.picture()));
});

test('a busy terminal gets no frames, then the newest, and the game keeps its speed', async () => {
  const { port, pass, steps } = await running(game({ ...ARCADE, autopilot: autopilotOf }));
  port.busy = true;
  port.writes.length = 0;
  await pass(3000);
  expect(port.writes).toEqual([]);
  expect(steps()).toBeCloseTo(180, -1);
  port.busy = false;
  port.listener.drain();
  await port.drawn();
  expect(port.writes).toHaveLength(1);
});

test.each([
  ['the menu', 'only the timer that looks for midnight', menu(), 1],
  ['a game that waits', 'no timers', game(ARCADE), 0],
])('%s comes to rest: no bytes, and %s', async (_, _which, screens, timers) => {
  const { port, venue, pass } = await running(screens);
  venue.clock.advance(30_000);
  await pass(100);
  await expect.poll(() => venue.clock.timers.size).toBe(timers);
  port.writes.length = 0;
  venue.clock.advance(60_000);
  await pass(100);
  expect(port.writes).toEqual([]);
});

test.each([
  ['\x1b[?0u\x1b[?31u', '\x1b[>31u\x1b[>q\x1b[?u', '\x1b[<u', 'kitty protocol'],
  ['\x1b[?9001;2$y\x1b[16;42;0;1;16;1_', '\x1b[?9001h', '\x1b[?9001l', 'Windows Terminal'],
])('the answer %j turns releases on, and leaving turns them off first', async (answer, on, off, name) => {
  const { port, stop, ended } = await running(game(ARCADE));
  port.type(`${answer}?`);
  await port.drawn();
  expect(port.writes).toContain(on);
  expect(port.picture()).toContain(`Keyboard: ${name}`);
  stop.abort();
  await ended;
  expect(port.writes.at(-1).startsWith(off)).toBe(true);
});

test('input is swallowed until the terminal confirms that its modes are off', async () => {
  const { port, ended } = await running(game(ARCADE), { port: fakePort(80, 24, { mute: true }) });
  port.type('\x1b[?0u\x1b[99;5u');
  await port.drawn();
  // The answer to the first query, and the release of Ctrl-C, are both still on their way.
  port.type('\x1b[?62c\x1b[99;5:3u');
  await port.drawn();
  expect(port.listener).not.toBeNull();
  port.type('\x1b[?62c');
  expect(await ended).toBe('quit');
  expect(port.listener).toBeNull();
});

test('a light background is learned, and repainted for', async () => {
  const { port } = await running(game(ARCADE), { env: { COLORTERM: 'truecolor' } });
  port.type('\x1b]11;rgb:ffff/ffff/ffff\x1b\\');
  await port.drawn();
  expect(port.writes.at(-1)).toContain('38;2;0;116;138');
});

function BadRender() {
  throw new Error('bad render');
}

function BadKey() {
  useEvents(() => {
    throw new Error('bad key');
  });
  return null;
}

test.each([
  ['a render', <BadRender key="bad" />, 'bad render'],
  ['a key handler', <BadKey key="bad" />, 'bad key'],
])('a throw in %s ends the app, restores the terminal and shows no trace', async (_, screen, message) => {
  const { port, ended, found } = await running([screen]);
  port.listener?.data(Buffer.from('x'));
  expect(await ended).toBe(message);
  expect(port.modes()).toEqual(found);
  expect(port.writes.join('')).not.toMatch(/Error|\.tsx/);
});

test('Ctrl-Z gives the terminal back, and returns to a paused game', async () => {
  let outside = null;
  const suspend = () => {
    outside = port.modes();
  };
  const jobs = { suspend, onRequest: () => () => {} };
  const { port, pass, found } = await running(game(ARCADE), { jobs });
  port.type(' ');
  await pass(100);
  port.type('\x1a');
  await expect.poll(() => outside).toEqual(found);
  await expect.poll(port.picture).toContain('Paused');
});
