import { describe, expect, test } from 'vitest';
import { menu } from '../../../../source/arcade/cli/screens.js';
import { CATS_GAMES } from '../../../../source/games/cats/engine/modes.js';
import { screens } from '../../../../source/games/cats/screens.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { FramingContext } from '../../../../source/kit/ui/screen.js';
import { Words } from '../../../../source/kit/ui/words.js';
import { chooseInMenu, clickOn } from '../../../support/pointing.js';
import { renderScreen } from '../../../support/render-screen.js';
import { sitDown } from './table.js';

describe('the board', () => {
  test.each([
    ['Clowder as dealt', 'clowder', {}, '80x24', []],
    ['Classic after a move', 'classic', {}, '80x24', ['5']],
    ['the smallest terminal', 'clowder', {}, '50x16', ['5']],
    ['a large terminal', 'classic', {}, '160x48', ['5']],
    ['99 cats', 'classic', { cats: 99 }, '80x24', ['5']],
    ['crowds on 5×5', 'classic', { size: 5, cats: 40 }, '80x24', ['7']],
    ['a walking dog', 'clowder', { size: 5, walk: true }, '80x24', ['7']],
    ['9×9 at the prompt', 'classic', { size: 9, cats: 99 }, '80x24', ['4', '1', '7']],
    ['a lesson', 'puzzle', { level: 1 }, '80x24', []],
    ['the largest puzzle', 'puzzle', { size: 9, cats: 8 }, '80x24', ['4', '1']],
  ])('%s', async (_, mode, setup, size, keys) => {
    const table = await sitDown(mode, setup, { size });
    table.press(...keys);
    expect(table.still()).toMatchSnapshot();
  });

  test.each([
    ['exact', 'classic', {}, 'Best is'],
    ['estimating', 'clowder', { size: 4 }, 'estimating'],
    ['in a puzzle', 'puzzle', { level: 15 }, 'it can win'],
  ])('the coach, %s', async (_, mode, setup, words) => {
    const table = await sitDown(mode, setup);
    table.press(...(mode === 'puzzle' ? 'hhhh' : 'hh'));
    await table.sees(words);
    table.press('right', 'up');
    expect(table.still()).toMatchSnapshot();
  });

  test('cats travel, and then nothing moves', async () => {
    const table = await sitDown('classic');
    table.press('5');
    const frames = [0, 200, 100, 300, 1000].map((ms) => {
      table.wait(ms);
      return table.picture();
    });
    expect(new Set(frames.slice(0, 4)).size).toBe(4);
    expect(frames[4]).toBe(frames[3]);
  });

  test('a seed stays text', async () => {
    const table = await sitDown('classic', {}, { seed: 'a\x1b[2J\nb' });
    expect(table.picture()).toContain('seed a?[2J?b');
  });
});

describe('a win', () => {
  test('is reviewed, and its cheer comes to rest', async () => {
    const table = await sitDown('clowder');
    table.press('5', '5');
    await table.win();
    await table.sees('Skill:');
    await table.sees('New best!');
    const still = table.still();
    expect(still).toMatchSnapshot();
    expect(table.still()).toBe(still);
  });

  test('on the smallest terminal still tells skill from luck', async () => {
    const table = await sitDown('clowder', {}, { size: '50x16' });
    await table.win();
    await table.sees('Luck:');
    await table.sees('New best!');
    expect(table.still()).toMatchSnapshot();
  });

  test('of the daily puzzle offers to copy it, and its hints still take clicks', async () => {
    const table = await sitDown('puzzle', {}, { seed: 'daily-2026-03-14' });
    await table.win();
    await table.sees('Skill:');
    await table.sees('New best!');
    expect(table.still()).toMatchSnapshot();
    expect(table.seen.mouse).toBe('clicks');
  });
});

describe('a viewer', () => {
  async function watch(mode, setup) {
    const match = new Match(CATS_GAMES[mode], 'tabby', CATS_GAMES[mode].parseSetup(setup));
    const framed = (
      <FramingContext value={{ bar: <Words>bar</Words>, hints: [] }}>
        <screens.View match={match} role={{ kind: 'viewer' }} />
      </FramingContext>
    );
    return { match, screen: await renderScreen([framed]) };
  }

  test('sends nothing, and gets no coach', async () => {
    const { match, screen } = await watch('classic', {});
    screen.press('5', 'h', 'up', 'enter', ':');
    screen.click(5, 5);
    expect(match.store.getState()).toMatchObject({ steps: 0, aids: [] });
    expect(screen.seen.mouse).toBe('clicks');
  });

  test('sees a jump at once, with nothing to animate', async () => {
    const { match, screen } = await watch('classic', {});
    match.playAll([1, 2, 3]);
    const first = screen.picture();
    screen.wait(1000);
    expect(first).toContain('Turn 4');
    expect(screen.picture()).toBe(first);
  });

  test('sees the largest puzzle whole at 80×24', async () => {
    const { screen } = await watch('puzzle', { size: 9, cats: 8 });
    expect(screen.picture()).toMatchSnapshot();
  });
});

describe('from the menu', () => {
  async function choose(label, options) {
    const screen = await renderScreen(menu(), options);
    chooseInMenu(screen, 'cats', label);
    return screen;
  }

  test('the ladder shows stars, aided or not, and marks the first level unsolved', async () => {
    const screen = await choose('All puzzles');
    screen.press('enter', ...'hhhh');
    await expect.poll(screen.picture).toContain('Try ');
    screen.press('enter', 'escape');
    await expect.poll(screen.picture).toContain('★ 3 of 306');
    expect(screen.picture()).toMatchSnapshot();
    screen.resize('50x16');
    expect(screen.picture()).toMatchSnapshot();
  });

  test('the ladder goes on to endless levels, and takes clicks', async () => {
    const screen = await choose('All puzzles');
    screen.press('end');
    expect(screen.picture()).toContain('Level 33:');
    clickOn(screen, '35');
    expect(screen.picture()).toContain('Level 35 · ');
  });

  test('the set-up screen tells the length of what is chosen, and plays it', async () => {
    const screen = await choose('Set up');
    expect(screen.picture()).toMatchSnapshot();
    screen.press('left', 'down', ...Array(7).fill('left'));
    expect(screen.picture()).toContain('22.8 turns');
    screen.press('down', 'left', 'down', 'right', 'enter');
    expect(screen.picture()).toContain('3 cats, 9×9, walking');
  });

  test('the set-up screen keeps a puzzle within its limit of cats', async () => {
    const screen = await choose('Set up');
    screen.resize('50x16');
    screen.press('down', 'right', 'up', 'right');
    expect(screen.picture()).toMatchSnapshot();
  });

  test('the set-up screen keeps its choices for the next visit', async () => {
    const screen = await choose('Set up');
    screen.press('down', 'down', 'right', 'right', 'enter', 'escape', 'escape', 'escape');
    chooseInMenu(screen, 'cats', 'Set up');
    expect(screen.picture()).toMatch(/Board +5×5/);
  });

  test("the daily puzzle is today's", async () => {
    const screen = await choose('Medium daily');
    expect(screen.picture()).toContain(new Date(screen.venue.clock.date()).toISOString().slice(0, 10));
  });

  test('a game left is continued where it was', async () => {
    const screen = await choose('Clowder');
    screen.press('5', '9');
    screen.wait(1000);
    const left = screen.picture();
    screen.press('escape', 'escape');
    await expect.poll(screen.picture).toContain('Continue');
    for (let presses = 0; presses < 12 && !screen.picture().includes('❯ Continue'); presses++) screen.press('up');
    screen.press('enter');
    await expect.poll(screen.picture).toBe(left);
  });
});

test('the scene beside the menu moves, and then rests', async () => {
  const screen = await renderScreen([<screens.Attract key="attract" columns={45} rows={13} />]);
  const first = screen.picture();
  screen.wait(6000);
  const last = screen.picture();
  screen.wait(6000);
  expect(last).not.toBe(first);
  expect(screen.picture()).toBe(last);
  expect(last.trimEnd()).toMatchSnapshot();
});

test('the help', async () => {
  const screen = await renderScreen([<screens.About key="about" />], { size: '44x48' });
  expect(screen.picture().trimEnd()).toMatchSnapshot();
});
