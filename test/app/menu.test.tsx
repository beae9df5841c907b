import { expect, test } from 'vitest';
import { doctor, menu } from '../../source/arcade/cli/screens.js';
import { testLobby } from '../lobby/test-lobby.js';
import { renderScreen, TWO_GAMES, testVenue } from '../support/render-screen.js';
import { TOYS } from '../toys/catalogue.js';

const toyMenu = ({ venue = testVenue({ catalogue: TOYS }), ...options } = {}) =>
  renderScreen(menu(), { venue, ...options });
const rowOf = (screen, text) =>
  screen
    .picture()
    .split('\n')
    .findIndex((line) => line.includes(text));

test('the digits go to whatever there is', async () => {
  expect((await toyMenu()).picture()).toMatch(/❯ 1 Snake[\s\S]*2 Noughts[\s\S]*3 Today[\s\S]*1-3 go/);
  const four = testVenue({ catalogue: [...TWO_GAMES, ...TOYS], lobby: testLobby().arrive('me') });
  expect((await toyMenu({ venue: four })).picture()).toMatch(/3 Snake[\s\S]*5 Today[\s\S]*6 Together/);
  const noDaily = await toyMenu({ venue: testVenue({ catalogue: [TOYS[1]] }) });
  expect(noDaily.picture()).not.toContain('Today');
});

test('a short menu scrolls', async () => {
  const screen = await toyMenu({ size: '50x12' });
  screen.press('up', 'up');
  expect(screen.picture()).toContain('❯ Quit');
  screen.press('enter');
  expect(screen.seen.quit).toBe(true);
});

test('no row moves when there comes to be a game to continue', async () => {
  const screen = await toyMenu();
  const rows = () => ['Snake', 'Today', 'Quit'].map((label) => rowOf(screen, label));
  const [before, empty] = [rows(), rowOf(screen, 'No game to resume')];
  screen.press('1', 'enter');
  screen.wait(500);
  screen.press('escape');
  await expect.poll(screen.picture).toContain('Continue');
  expect([rows(), rowOf(screen, 'Continue')]).toEqual([before, empty]);
});

test("Today ticks what is done, and counts yesterday's streak until today is over", async () => {
  const venue = testVenue({ catalogue: TOYS });
  async function playToday(before, after) {
    const screen = await toyMenu({ venue });
    await expect.poll(screen.picture).toMatch(before);
    screen.press('3', 'enter', 'enter');
    screen.wait(5000);
    screen.press('b', 'b');
    await expect.poll(screen.picture).toMatch(after);
    await screen.close();
  }
  await playToday(/Today {20}/, /Today +✓ 1\/1 +1-day streak/);
  venue.clock.stall(24 * 60 * 60 * 1000);
  await playToday(/Today +1-day streak/, /Today +✓ 1\/1 +2-day streak/);
});

test('a digit starts its game, and Esc comes back', async () => {
  const screen = await toyMenu();
  screen.press('2');
  expect(screen.picture()).toContain('X to move');
  screen.press('escape');
  expect(screen.picture()).toContain('❯ 2 Noughts');
});

test('a release does not move the mark, and a held Esc goes back once', async () => {
  const screen = await toyMenu();
  screen.press('down', 'enter');
  expect(screen.picture()).toContain('X to move');
  for (const action of ['press', 'repeat', 'repeat', 'release']) screen.key('escape', action);
  expect(screen.seen.quit).toBe(false);
});

test('help, topic by topic', async () => {
  const screen = await renderScreen(menu(), { keyboard: 'presses' });
  screen.press('?');
  expect(screen.picture()).toMatchSnapshot('Comets');
  screen.press('left');
  expect(screen.picture()).toMatchSnapshot('the last topic');
});

test('help scrolls where it does not fit', async () => {
  const screen = await renderScreen(menu(), { size: '50x16' });
  screen.press('?');
  expect(screen.picture()).toContain('↓ more');
  screen.press(...Array(40).fill('down'));
  expect(screen.picture()).toContain('Hyperspace');
  expect(screen.picture()).not.toContain('↓ more');
});

test.each(['kitty', 'presses'])('the doctor, with a %s keyboard', async (keyboard) => {
  const screen = await renderScreen(doctor(), { keyboard });
  screen.key('left', 'press');
  screen.key('7', 'press', { keypad: 7 });
  expect(screen.picture()).toMatchSnapshot();
});
