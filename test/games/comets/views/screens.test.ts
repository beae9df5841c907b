import { expect, test } from 'vitest';
import { HYPERSPACE } from '../../../../source/games/comets/engine/command.js';
import { autopilotOf } from '../../../support/played.js';
import { ARCADE, classicOf, flying } from './flying.js';

const FIELD = 'Large 90 80 0.7 0.2\nMedium 400 380 -1 -0.5\nSmall 495 250 0 1';

test.each(['80x24', '120x40', '40x16', '100x12'])('Classic waits for the first key at %s', async (size) => {
  const screen = await flying(classicOf(FIELD), { size });
  screen.wait(5000);
  expect(screen.state().steps).toBe(0);
  expect(screen.picture()).toMatchSnapshot();
});

test('Classic under thrust, paused and asked to restart', async () => {
  const screen = await flying(classicOf(FIELD));
  for (const key of ['left', 'up', 'space']) screen.key(key, 'press');
  screen.wait(700);
  expect(screen.picture()).toMatchSnapshot('flying');
  screen.press('p');
  expect(screen.picture()).toMatchSnapshot('paused');
  screen.press('r');
  expect(screen.picture()).toMatchSnapshot('restart');
  screen.press('enter');
  expect(screen.picture()).toContain('Ready?');
  expect(screen.state().steps).toBe(0);
});

test('Classic is won', async () => {
  const screen = await flying(classicOf('Small 250 400 0 0'));
  screen.press('space');
  screen.wait(1500);
  await expect.poll(screen.picture).toContain('New best');
  expect(screen.picture()).toMatchSnapshot();
});

test('Classic is lost, and the ship breaks up', async () => {
  const screen = await flying(classicOf('Small 150 250 2 0'));
  screen.press('left');
  screen.wait(1200);
  screen.wait(500);
  expect(screen.picture()).toMatchSnapshot();
});

test.each([
  ['announces a wave', '80x24', 500],
  ['in play', '80x24', 9000],
  ['in play', '160x48', 9000],
  ['in play', '40x12', 9000],
])('Arcade %s at %s', async (_, size, ms) => {
  const screen = await flying({ ...ARCADE, autopilot: autopilotOf }, { size });
  screen.wait(ms);
  expect(screen.picture()).toMatchSnapshot();
});

test('game over gives the figures; held keys do not dismiss it, and one key plays again', async () => {
  const screen = await flying(ARCADE, { keyboard: 'presses' });
  screen.match().playAll(new Uint8Array(100_000).fill(9));
  await expect.poll(screen.picture).toContain('New best');
  screen.press('space', 'left', 'up', 'w', 'a', 's', 'd', 'h', 'e', 'space');
  expect(screen.picture()).toMatchSnapshot();
  screen.press('enter');
  expect(screen.picture()).toContain('Ready?');
});

test('too small a terminal says what it needs, and the game waits', async () => {
  const screen = await flying(ARCADE);
  screen.press('space');
  screen.wait(100);
  const { steps } = screen.state();
  screen.resize('40x8');
  screen.press('space');
  screen.wait(1000);
  expect(screen.state().steps).toBe(steps);
  expect(screen.picture()).toMatchSnapshot();
  screen.resize('80x24');
  expect(screen.picture()).toContain('Paused');
});

test('a comet on an edge shows on both sides', async () => {
  const screen = await flying(classicOf('Medium 0 100 0 0'));
  const row = screen.picture().split('\n')[6];
  expect(row).toMatch(/│ {1,3}[⠁-⣿]/);
  expect(row).toMatch(/[⠁-⣿] {1,3}│/);
});

test('calm changes the picture and not the game', async () => {
  const start = { ...ARCADE, autopilot: autopilotOf };
  const [lively, calm] = [await flying(start), await flying(start, { flags: { calm: true } })];
  for (const screen of [lively, calm]) screen.wait(6000);
  expect(calm.state().snapshot).toEqual(lively.state().snapshot);
  expect(calm.picture()).not.toBe(lively.picture());
});

test.each(['40x16', '100x12'])('Arcade fits %s, from Ready to game over', async (size) => {
  const screen = await flying(ARCADE, { size, keyboard: 'presses' });
  expect(screen.picture()).toMatchSnapshot('ready');
  screen.press('f', 'm', 'left');
  screen.wait(3000);
  screen.press('p');
  expect(screen.picture()).toMatchSnapshot('paused');
  screen.match().playAll(new Uint8Array(100_000).fill(9));
  await expect.poll(screen.picture).toContain('New best');
  expect(screen.picture()).toMatchSnapshot('over');
});

test('game over names its cause, and says nothing twice', async () => {
  const screen = await flying(ARCADE);
  screen.match().playAll(Uint8Array.from({ length: 100_000 }, (_, tick) => (tick % 2) * HYPERSPACE));
  expect(screen.picture()).toContain('Hyperspace broke you up.');
  expect(screen.picture().match(/play again|game over/gi)).toEqual(['play again']);
});
