import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { currentFolder } from '../../source/arcade/cli/local/folder.js';
import { menu } from '../../source/arcade/cli/screens.js';
import { chooseInMenu, clickOn } from '../support/pointing.js';
import { scratchFolder } from '../support/program.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

test.each(['80x24', '160x48', '40x16', '45x25', '100x12'])('the menu at %s', async (size) => {
  const screen = await renderScreen(menu(), { size });
  screen.wait(3000);
  expect(screen.picture()).toMatchSnapshot();
});

test('no name is in the menu twice', async () => {
  const screen = await renderScreen(menu(), { size: '50x24' });
  const labels = ['', '1', '2'].flatMap((key) => {
    if (key) screen.press(key);
    const rows = [...screen.picture().matchAll(/^ +(?:❯ )?\d (\S+(?: \S+)*)/gm)].map(([, label]) => label);
    if (key) screen.press('b');
    return rows;
  });
  expect(labels).toEqual(expect.arrayContaining(['Comets', 'Arcade', 'Levels', 'Classic', 'Clowder', 'Duel']));
  expect(labels).toEqual([...new Set(labels)]);
});

test('Arcade and the next puzzle are two keys from the start', async () => {
  const screen = await renderScreen(menu());
  screen.press('1', '1');
  expect(screen.picture()).toContain('WAVE');
  screen.press('b', 'b', '2', '1');
  await expect.poll(screen.picture).toContain('Level 1 ');
  screen.press('enter', ...'hhhh');
  await expect.poll(screen.picture).toContain('Try ');
  screen.press('enter', 'b', '1', '1');
  await expect.poll(screen.picture).toContain('Level 2 ');
  screen.press('b');
  expect(screen.picture()).toContain('❯ 1 Next puzzle');
});

test('Clowder and Round share a row, which a click turns too', async () => {
  const screen = await renderScreen(menu());
  screen.press('2', 'down', 'down');
  clickOn(screen, 'one deal');
  screen.press('enter');
  expect(screen.picture()).toContain('Round');
});

test('Classic starts with three cats, and a game of ten offers three in a key', async () => {
  const screen = await renderScreen(menu());
  screen.press('2', '4');
  expect(screen.picture()).toContain('3 cats, 3×3');
  expect(screen.picture()).not.toContain('< try');
  screen.press('b', 'right', 'enter');
  expect(screen.picture()).toMatch(/10 cats, 3×3[\s\S]*< try 3 cats/);
  screen.press('<');
  expect(screen.picture()).toContain('3 cats, 3×3');
});

test('a game of ten cats is kept, but does not take over Continue', async () => {
  const venue = testVenue();
  async function leave(label, variant) {
    const screen = await renderScreen(menu(), { venue });
    chooseInMenu(screen, 'cats', label, variant);
    screen.press('5');
    screen.wait(1000);
    await screen.close();
    const next = await renderScreen(menu(), { venue });
    await expect.poll(next.picture).toContain('Continue');
    return next;
  }
  expect((await leave('Classic', '10 cats')).picture()).toContain('❯ 1 Comets');
  await leave('Clowder');
  const screen = await leave('Classic', '10 cats');
  expect(screen.picture()).toMatch(/❯ Continue[\s\S]*1\/\d Herding Cats: Clowder/);
  screen.press('right');
  expect(screen.picture()).toContain('Herding Cats: Classic');
});

test('a bad comets.txt is explained, and nothing starts', async () => {
  const path = join(scratchFolder(), 'comets.txt');
  writeFileSync(path, 'Lrage 1 2 3 4');
  const venue = testVenue();
  venue.files.folder = { has: () => true, read: (_, limit) => currentFolder.read(path, limit) };
  const screen = await renderScreen(menu(), { venue, flags: { calm: true } });
  chooseInMenu(screen, 'comets', 'Levels', 'comets.txt');
  expect(screen.picture()).toMatchSnapshot();
  screen.wait(2000);
  screen.press('down');
  expect(screen.picture()).not.toContain('Lrage');
});
