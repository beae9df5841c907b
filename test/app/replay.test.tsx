import { expect, test } from 'vitest';
import { ReplayPlayer } from '../../source/arcade/app/replay/replay-player.js';
import { replay } from '../../source/arcade/cli/screens.js';
import { GAMES } from '../../source/games/catalogue.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { goldenOf } from '../support/played.js';
import { renderScreen, testVenue } from '../support/render-screen.js';
import { TestClock } from '../support/test-clock.js';
import { TOYS } from '../toys/catalogue.js';
import { noughtsReplay, snakeReplay } from '../toys/played.js';

const [flight, ticks, turns] = [goldenOf(arcade), snakeReplay(), noughtsReplay()];
const open = (shown, options) =>
  renderScreen(replay(shown, 'Ada'), { venue: testVenue({ catalogue: TOYS }), ...options });
const bar = (screen) => screen.picture().split('\n').at(-2);

test('a paused replay shows the game over its seek bar, and holds no timer', async () => {
  const screen = await renderScreen(replay(flight, 'Ada'));
  screen.press('space', 'pagedown', 'pagedown');
  expect(screen.picture()).toMatchSnapshot();
  expect(screen.venue.clock.timers.size).toBe(0);
});

test.each([
  [[], '1×', '0:04'],
  [['up', 'up', 'up', 'up'], '8×', '0:32'],
  [['down', 'down', 'down'], '1/4×', '0:01'],
])('after %j it runs at %s', async (keys, speed, time) => {
  const screen = await open(ticks);
  screen.press(...keys);
  screen.wait(4050);
  expect(bar(screen)).toMatch(new RegExp(` ${speed} .* ${time} of`));
});

test('turns come at a pace that can be followed, and a step goes either way and pauses', async () => {
  const screen = await open(turns);
  screen.wait(1000);
  expect(bar(screen)).toMatch(/move +0 of/);
  screen.wait(2000);
  expect(bar(screen)).toMatch(/move +2 of/);
  screen.press('.', '.', ',');
  screen.wait(5000);
  expect(bar(screen)).toMatch(/Paused.*move +3 of/);
});

test('it stops at the end, and playing then starts over', async () => {
  const screen = await open(turns);
  screen.wait(60_000);
  expect(bar(screen)).toContain('■ End');
  screen.press('space');
  expect(bar(screen)).toMatch(/Play.*move +0 of/);
});

test('a click on the bar puts the knob there', async () => {
  const screen = await open(ticks);
  screen.click(40, 22);
  expect(bar(screen).indexOf('●')).toBe(40);
  screen.click(20, 10);
  expect(bar(screen).indexOf('●')).toBe(40);
});

test('rebound keys work, and the hints follow', async () => {
  const screen = await open(ticks, { flags: { keys: { 'replay.pause': ['x'] } } });
  screen.press('x', 'space');
  expect(screen.picture()).toMatch(/Paused.*\n.*X play/);
});

test('a replay of unknown rules says so', async () => {
  expect((await open({ ...ticks, rules: 99 })).picture()).toContain('under rules 99');
});

test('an illegal command stops the replay there', async () => {
  const screen = await open({ ...turns, log: turns.log.with(4, 200) });
  screen.press('end');
  expect(screen.picture()).toContain('command at step 3 is against the rules');
  screen.wait(2000);
  screen.press('x');
  expect(bar(screen)).toMatch(/Paused.*move +2 of/);
});

test('a far seek goes in slices, shows nothing on the way, and gives way to a newer one', () => {
  const timers = new TestClock();
  let now = 0;
  const clock = { now: () => now++, after: (_, action) => timers.after(1, action) };
  const playback = new ReplayPlayer(flight, GAMES, clock, expect.unreachable);
  playback.show(true);
  const shown = new Set();
  const look = () => shown.add(playback.store.getState().match.store.getState().steps);
  for (const step of [12000, 11000]) {
    playback.goTo(step);
    look();
    timers.advance(1);
    look();
  }
  expect([...shown]).toEqual([0]);
  for (; shown.size < 3; look()) timers.advance(1);
  expect([...shown]).toEqual([0, 11000, 11001]);
});

test('skips add up when each is pressed before the last has arrived', () => {
  const timers = new TestClock();
  let now = 0;
  const clock = { now: () => now++, after: (_, action) => timers.after(1, action) };
  const playback = new ReplayPlayer(flight, GAMES, clock, expect.unreachable);
  for (let skips = 0; skips < 3; skips++) playback.goBy(playback.skip);
  timers.advance(1000);
  expect(playback.store.getState().match.store.getState().steps).toBe(3 * playback.skip);
});
