import { expect, test } from 'vitest';
import * as screens from '../../../../source/arcade/cli/screens.js';
import { duel } from '../../../../source/games/cats/engine/duel/duel.js';
import { goldenOf } from '../../../support/played.js';
import { chooseInMenu, clickOn } from '../../../support/pointing.js';
import { renderScreen } from '../../../support/render-screen.js';

const open = (more = {}, options = {}) =>
  renderScreen(screens.game({ game: duel, setup: {}, seed: 'b', ...more }), options);

/** Lets time pass until the picture has the words, as it must for a bot to answer. */
const sees = (screen, words) =>
  expect
    .poll(
      () => {
        screen.wait(400);
        return screen.picture();
      },
      { interval: 1 },
    )
    .toContain(words);

test.each([
  ['80x24', 'braille'],
  ['80x24', 'ascii'],
  ['40x16', 'blocks'],
  ['100x12', 'braille'],
])('a preview at %s in %s', async (size, glyphs) => {
  const screen = await open({}, { size, flags: { glyphs } });
  screen.press('a');
  expect(screen.picture()).toMatchSnapshot();
});

test("one's own dog keeps its name and its frame when it shares a square", async () => {
  const screen = await open({ seed: 'a' });
  screen.press('1', '4');
  await sees(screen, 'turn 3 of 40');
  screen.press('1', '3');
  await sees(screen, 'turn 5 of 40');
  screen.wait(1000);
  expect(screen.picture()).toMatch(/┏13━+┓.*\n.*┃ +YOU X +┃.*\n.*┃ +flee +┃/);
});

test('a newcomer plays from the menu with Enter alone, and the computer answers', async () => {
  const screen = await renderScreen(screens.menu());
  chooseInMenu(screen, 'cats', 'Duel');
  await sees(screen, 'Your turn, dog X.');
  screen.press('enter', 'enter', '9');
  expect(screen.picture()).toContain('Wait for your turn.');
  await sees(screen, 'turn 3 of 40');
  expect(screen.picture()).toMatch(/Dog O to \d+.* Your turn/);
});

test('the mouse alone moves the dog, and is told why it may not', async () => {
  const screen = await open({ people: 2 });
  clickOn(screen, '13─');
  expect(screen.picture()).toContain('That is too far. Go to 9, 14 or 19.');
  clickOn(screen, '14─');
  expect(screen.picture()).toMatch(/Dog X to 14.* Dog O to move/);
  clickOn(screen, 'Q resign', 'Q resign');
  expect(screen.picture()).toContain('Dog O resigned, so dog X wins.');
});

test('one key chooses the opponent, and asks first once a game is under way', async () => {
  const screen = await open();
  screen.press('l');
  expect(screen.picture()).toContain('Computer, hard');
  screen.press('t', ...'141214', 'l');
  expect(screen.picture()).toContain('That starts a new game. Press L again.');
  screen.press('l');
  expect(screen.picture()).toMatch(/turn 1 of 40[^$]+Computer, hard/);
});

test('two play a whole game by numbers, and Enter is a rematch', async () => {
  const { seed, log } = goldenOf(duel);
  const screen = await open({ seed, people: 2 });
  for (const square of log.filter(Boolean)) screen.press(':', ...String(square), 'enter');
  screen.wait(4000);
  expect(screen.picture()).toMatchSnapshot();
  screen.press('enter');
  expect(screen.picture()).toContain('turn 1 of 40');
});

test('the least terminal still asks before a resignation, and tells the end', async () => {
  const screen = await open({}, { size: '40x12' });
  screen.press('q');
  expect(screen.picture()).toContain('Press Q again to resign.');
  screen.press('q');
  expect(screen.picture()).toContain("You've lost.");
});
