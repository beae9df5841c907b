import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { currentFolder } from '../../source/arcade/cli/local/folder.js';
import { doctor, menu } from '../../source/arcade/cli/screens.js';
import { testLobby } from '../lobby/test-lobby.js';
import { herded } from '../support/played.js';
import { scratchFolder } from '../support/program.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

test.each(['80x24', '160x48', '40x16', '45x25', '100x12'])('the menu at %s', async (size) => {
  const screen = await renderScreen(menu(), { size });
  screen.wait(3000);
  expect(screen.picture()).toMatchSnapshot();
});

test('a short menu scrolls', async () => {
  const screen = await renderScreen(menu(), { size: '50x16' });
  screen.press('up');
  expect(screen.picture()).toContain('❯ Quit');
  screen.press('enter');
  expect(screen.seen.quit).toBe(true);
});

test('the whole menu fits 80×24, on a server and with a game to continue', async () => {
  const venue = testVenue({ lobby: testLobby().arrive('me') });
  const screen = await renderScreen(menu(), { venue, flags: { calm: true } });
  screen.press('6', '5', 'b');
  await expect.poll(screen.picture).toMatch(/Continue[\s\S]*Together[\s\S]*Quit/);
});

test("Daily ticks what is done today, and counts yesterday's streak until today is over", async () => {
  const venue = testVenue();
  const play = (day) => herded('puzzle', `daily-${day}`).then((game) => venue.storage.record('local', day, game));
  await play('2026-03-14');
  venue.clock.advance(24 * 60 * 60 * 1000);
  const screen = await renderScreen(menu(), { venue, flags: { calm: true } });
  await expect.poll(screen.picture).toMatch(/Daily +1-day streak/);
  await play('2026-03-15');
  screen.press('7');
  await expect.poll(screen.picture).toContain('✓');
  screen.press('b');
  await expect.poll(screen.picture).toMatch(/Daily +✓ 1\/\d +2-day streak/);
});

test('a digit starts its game, and Esc comes back', async () => {
  const screen = await renderScreen(menu());
  screen.press('2');
  expect(screen.picture()).toContain('COMETS LEFT');
  screen.press('escape');
  expect(screen.picture()).toContain('❯ 2 Classic');
});

test('a release does not move the mark, and a held Esc goes back once', async () => {
  const screen = await renderScreen(menu());
  screen.press('down', 'enter');
  expect(screen.picture()).toContain('COMETS LEFT');
  for (const action of ['press', 'repeat', 'repeat', 'release']) screen.key('escape', action);
  expect(screen.seen.quit).toBe(false);
});

test('a bad comets.txt is explained, and nothing starts', async () => {
  const path = join(scratchFolder(), 'comets.txt');
  writeFileSync(path, 'Lrage 1 2 3 4');
  const venue = testVenue();
  venue.files.folder = { has: () => true, read: (_, limit) => currentFolder.read(path, limit) };
  const screen = await renderScreen(menu(), { venue, flags: { calm: true } });
  screen.press('2');
  expect(screen.picture()).toMatchSnapshot();
  screen.wait(2000);
  screen.press('down');
  expect(screen.picture()).not.toContain('Lrage');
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
