import { describe, expect, test } from 'vitest';
import { Play } from '../../../../source/arcade/app/play/play.js';
import { menu } from '../../../../source/arcade/cli/screens.js';
import { dailyStart } from '../../../../source/games/cats/starts.js';
import { dayAt } from '../../../../source/kit/rules/seed.js';
import { chooseInMenu, clickOn } from '../../../support/pointing.js';
import { renderScreen, testVenue } from '../../../support/render-screen.js';
import { TestClock } from '../../../support/test-clock.js';
import { lineOf, matchOf } from '../engine/positions.js';
import { sitDown } from './table.js';

describe('the preview', () => {
  test('follows the arrows and the mouse, and costs nothing', async () => {
    const table = await sitDown('puzzle', { level: 'flaps-3' });
    table.press('up');
    expect(table.picture()).toMatchSnapshot();
    table.send({ type: 'mouse', action: 'move', button: 'none', column: 45, row: 3 });
    expect(table.picture()).toContain('If the dog goes to 9:');
    expect([table.seen.mouse, table.state()]).toMatchObject(['motion', { steps: 0, aids: [] }]);
  });

  test.each(['braille', 'blocks', 'ascii'])('shows every thing in %s', async (glyphs) => {
    const table = await sitDown('puzzle', { level: 'garden-8' }, { flags: { glyphs } });
    table.press('up');
    expect(table.picture().replace('? help', '')).not.toContain('?');
    expect(table.picture()).toMatchSnapshot();
  });
});

describe('the pencil', () => {
  const open = async () => {
    const table = await sitDown('puzzle', { level: 'fences-7' });
    return { ...table, line: lineOf(table.match()).map(String) };
  };

  test('chains moves without playing any, and then plays a line that wins, for a ranked score', async () => {
    const { line, ...table } = await open();
    table.press('space', '9', '9', 'u', 'u', 'u', line[0], line[1]);
    expect(table.picture()).toMatchSnapshot();
    table.press(line[2]);
    expect([table.picture().includes('That herds them, at par.'), table.log()]).toEqual([true, []]);
    table.press('enter');
    expect(table.state()).toMatchObject({ aids: [], outcome: { won: true, score: 0 } });
  });

  test('takes the selected square on Space and on Enter, and never plays a line that does not win', async () => {
    const table = await open();
    table.press('up', 'space', 'left', 'enter', ...Array(12).fill('enter'));
    expect(table.picture()).toContain('Pencil: 8, 7, 7, 7, 7. No rolls are left');
    expect(table.log()).toEqual([]);
  });

  test('takes a number that is being typed, unless it is too high', async () => {
    const table = await open();
    table.press(':', '9', 'space', ':', '1', 'space');
    expect(table.picture()).toContain('Pencil: 9, 1');
    table.press(':', '9', '9', 'space');
    expect(table.picture()).toContain('99_ too high');
    expect(table.log()).toEqual([]);
  });

  test('is put away by Back, which leaves the game as it was', async () => {
    const table = await open();
    const before = table.picture();
    table.press('space', '5', 'b');
    expect(table.picture()).toBe(before);
  });

  test('keeps a walking dog to its steps', async () => {
    const table = await sitDown('puzzle', { level: 'fences-6' });
    table.press('space', '1', '9');
    expect(table.picture()).toContain('The dog walks one step at most: to 1, 2, 4 or 5.');
  });
});

test("a flap's door does not show between the cats that stand on it", async () => {
  const screen = await renderScreen([<Play key="play" start={dailyStart('2027-01-06', 'hard')} />]);
  await expect.poll(screen.picture).toContain('Hard daily');
  screen.press('1', '3');
  screen.wait(1000);
  expect(screen.picture()).toMatch(/A■?flee ■?B■?flee/);
});

test('a contrary cat wears what it will do, and the table has what it rolled', async () => {
  const table = await sitDown('puzzle', { level: 'contrary-1' });
  expect(table.picture()).toContain('B come');
  expect(table.picture()).toContain('■B■ 3 flee│');
});

describe('what unranks a game', () => {
  test.each(['h', 'u', 'r'])('%s warns first, and any other key declines', async (key) => {
    const table = await sitDown('puzzle', { level: 15 });
    table.press('1', key);
    expect(table.picture()).toContain(`unranks this game: stars, but no high score. Press ${key.toUpperCase()} again`);
    table.press('2', key);
    expect(table.state()).toMatchObject({ steps: 2, aids: [] });
    table.press(key);
    expect(table.state().aids).toHaveLength(1);
  });

  test('a hint comes in three steps, and only the last names the move', async () => {
    const table = await sitDown('puzzle', { level: 15 });
    table.press('h');
    for (const words of ['They can meet on', 'For that, have cat']) {
      table.press('h');
      await table.sees(words);
      expect(table.picture()).not.toMatch(/Try \d|If the dog/);
    }
    table.press('h', 'enter');
    expect(table.log()).toEqual(lineOf(table.match()).slice(0, 1));
  });

  test('a hint is still owned up to after R and a second win', async () => {
    const table = await sitDown('puzzle', {}, { seed: 'daily-2026-03-14' });
    table.press('h', 'h');
    await table.win();
    table.press('r');
    await expect.poll(() => table.wait(100) ?? table.picture()).toContain('par 4 practice');
    await table.win();
    table.press('c');
    expect(table.picture()).toContain('with a hint');
  });
});

test('a deal and a hint that take many slices leave the screen alive meanwhile', async () => {
  // Each look at this clock finds a millisecond gone.
  const clock = new TestClock();
  let looks = 0;
  const now = clock.now.bind(clock);
  clock.now = () => now() + looks++;
  const table = await sitDown('puzzle', { size: 5 }, { venue: testVenue({ clock }) });
  const after = (words) => expect.poll(() => table.wait(1) ?? table.picture(), { interval: 1 }).toContain(words);
  expect(table.picture()).toContain('Dealing…');
  await after('Turn 1');
  table.press('h', 'h');
  expect(table.picture()).toContain('Thinking…');
  await after('They can meet on');
});

describe.each(['40x16', '100x12'])('at %s', (size) => {
  const [first, second] = lineOf(matchOf('puzzle', { level: 'fences-3' }));
  const open = async (label) => {
    const screen = await renderScreen(menu());
    chooseInMenu(screen, 'cats', label);
    screen.resize(size);
    return screen;
  };
  const clickSquare = (screen, square) => {
    const lines = screen.picture().split('\n');
    const label = new RegExp(`[╭┬├┼█]${square}`);
    const row = lines.findIndex((line) => label.test(line));
    screen.click(lines[row].search(label) + 2, row + 1);
  };

  test('a level is chosen and won with letters and Enter', async () => {
    const screen = await open('All puzzles');
    expect([first, second]).toEqual([7, 9]);
    screen.press(...'sdd', 'enter', ...'wa');
    expect(screen.picture()).toMatchSnapshot();
    screen.press('enter', ...'dd', 'enter');
    expect(screen.picture()).toContain("You've won!");
    screen.press('c', 'enter');
    expect(screen.seen.copied[0]).toContain('--level fences-3');
    screen.press('b');
    await expect.poll(screen.picture).toContain('★ 3 of');
  });

  test('a level is chosen, won and left for the next with the mouse', async () => {
    const screen = await open('All puzzles');
    const lines = screen.picture().split('\n');
    const row = lines.findIndex((line) => line.includes('Fences'));
    screen.click(lines[row].indexOf('3'), row);
    for (const square of [first, second]) clickSquare(screen, square);
    clickOn(screen, 'next level');
    expect(screen.picture()).toContain('Turn 1 ');
  });

  test('a game of dice is set up and played with the mouse', async () => {
    const screen = await open('Set up');
    clickOn(screen, 'Cats   ', '10 ›', 'play  ');
    clickSquare(screen, 9);
    clickOn(screen, 'H coach', 'H coach');
    await expect.poll(screen.picture).toContain('Best is');
    screen.wait(1000);
    expect(screen.picture()).toMatchSnapshot();
  });
});

test.each(['40x16', '100x12'])('a 4×4 puzzle with every thing in it fits %s', async (size) => {
  const table = await sitDown('puzzle', { level: 'garden-8' }, { size });
  table.press('up');
  expect(table.picture()).toMatchSnapshot();
  table.press(...lineOf(table.match()).join(''));
  expect(table.still()).toContain('★★★');
});

test('the largest 3×3 puzzle shows every roll at 40×16 and at 100×12', async () => {
  const table = await sitDown('puzzle', { cats: 8 });
  for (const size of ['40x16', '100x12']) {
    table.resize(size);
    expect(table.picture().match(/ [A-H] {2}\d([ │]?(flee|come|jump|[fcj])){6}/g)).toHaveLength(8);
  }
});

test("a day's puzzle is won, tells the streak, and keeps its stars", async () => {
  const screen = await renderScreen(menu());
  const day = dayAt(screen.venue.clock.date());
  chooseInMenu(screen, 'cats', 'Easy daily');
  screen.press(...lineOf(matchOf('puzzle', { origin: { kind: 'easy' } }, `daily-${day}-easy`)).map(String));
  await expect.poll(screen.picture).toContain('Streak: 1 day.');
  screen.press('c', 'enter');
  expect(screen.seen.copied[0]).toContain(`npx arcade-tui cats --easy --day ${day}`);
  const [countdown] = /Next in .* min/.exec(screen.picture());
  screen.wait(60_000);
  expect(screen.picture()).not.toContain(countdown);
  screen.press('escape');
  await expect.poll(screen.picture).toMatch(/Easy daily +★★★/);
});

test('a round says what each move cost, and ends with its card', async () => {
  const table = await sitDown('round');
  table.press('2');
  expect(table.still()).toMatchSnapshot();
  await table.win();
  await table.sees('New best!');
  expect(table.still()).toMatchSnapshot();
});
