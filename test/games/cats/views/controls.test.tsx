import { describe, expect, test } from 'vitest';
import { sitDown } from './table.js';

describe('moving the dog', () => {
  test('digits in one burst are all played, with no time for animation between them', async () => {
    const table = await sitDown('classic');
    table.press('5', '9', '1', '1');
    expect(table.log()).toEqual([5, 9, 1, 1]);
    expect(table.picture()).toContain('Turn 5');
  });

  test('a keypad that names itself is digits, and punctuation is not', async () => {
    const table = await sitDown('classic');
    table.press('-', '(');
    table.key('up', 'press', { keypad: 8 });
    expect(table.log()).toEqual([8]);
  });

  test('a held digit is one move', async () => {
    const table = await sitDown('classic');
    for (const action of ['press', 'repeat', 'repeat', 'release']) table.key('5', action);
    expect(table.log()).toEqual([5]);
  });

  test('arrows select from the middle, stop at the edge, and Enter moves', async () => {
    const table = await sitDown('classic');
    table.press('up', 'up', 'left');
    expect(table.log()).toEqual([]);
    table.press('enter', 'down', 'enter');
    expect(table.log()).toEqual([7, 4]);
  });

  test('a click moves the dog, and one beside the board does not', async () => {
    const table = await sitDown('classic');
    expect(table.seen.mouse).toBe('clicks');
    table.click(45, 3);
    table.click(70, 3);
    table.click(3, 18);
    table.click(25, 10, 'right');
    expect(table.log()).toEqual([9, 1]);
  });

  test('a 0 after a 1 says how to type 10', async () => {
    const table = await sitDown('classic');
    table.press('1', '0');
    expect(table.picture()).toContain('such as 10 to exit, press : first');
  });

  test('a walking dog is refused a far square, and told where it may go', async () => {
    const table = await sitDown('classic', { walk: true });
    table.press('1', '9');
    expect(table.log()).toEqual([1]);
    expect(table.picture()).toContain('one step at most: to 1, 2, 4 or 5.');
  });

  test('no key plays while the terminal is too small to show the game', async () => {
    const table = await sitDown('classic', {}, { size: '40x10' });
    table.press('5');
    expect(table.picture()).toContain('This screen needs');
    table.resize('80x24');
    table.press('6');
    expect(table.log()).toEqual([6]);
  });
});

describe('with NumLock off on a plain terminal', () => {
  test('a corner key moves at once and makes the arrows digits, until K', async () => {
    const table = await sitDown('classic', {}, { keyboard: 'presses' });
    table.press('home', 'up', 'pageup', 'left', 'begin', 'right', 'end', 'down', 'pagedown');
    expect(table.log()).toEqual([7, 8, 9, 4, 5, 6, 1, 2, 3]);
    expect(table.picture()).toContain('K arrows are 8 4 6 2');
    table.press('k', 'up', 'enter');
    expect(table.log().slice(9)).toEqual([6]);
  });

  test('the arrows stay digits in the next game', async () => {
    const table = await sitDown('clowder', {}, { keyboard: 'presses' });
    table.press('home');
    await table.win();
    table.press('enter', 'up');
    expect(table.log()).toEqual([8]);
  });

  test('the first arrow selects, and says how to make it a digit', async () => {
    const table = await sitDown('classic', {}, { keyboard: 'presses' });
    table.press('up');
    expect(table.picture()).toContain('Keypad, NumLock off? Press K.');
    table.press('k', 'up');
    expect(table.log()).toEqual([8]);
  });

  test('where the keypad names itself, Home is not a digit', async () => {
    const table = await sitDown('classic');
    table.press('home');
    expect(table.log()).toEqual([]);
  });
});

describe('the number prompt', () => {
  test('takes a square, with Backspace', async () => {
    const table = await sitDown('classic');
    table.press(':', '4', '2', 'backspace');
    expect(table.picture()).toContain('Square 1-9: 4_ (a higher number exits)');
    table.press('enter');
    expect(table.log()).toEqual([4]);
  });

  test('Esc closes it and not the game', async () => {
    const table = await sitDown('classic');
    table.press(':', '4', 'escape', '5');
    expect(table.log()).toEqual([5]);
  });

  test('a number above the last square warns, then exits and keeps the game', async () => {
    const table = await sitDown('classic', { size: 5 });
    table.press('7', '2', '9');
    expect(table.picture()).toContain('29_ too high: this will exit');
    table.press('enter');
    expect(table.picture()).toMatchSnapshot();
    table.press('enter');
    await table.sees('Continue');
    expect(table.picture()).not.toContain('Exiting');
  });

  test('an exit before the first move promises no saved game', async () => {
    const table = await sitDown('classic');
    table.press(':', '1', '0', 'enter');
    expect(table.picture()).toContain('Exiting');
    expect(table.picture()).not.toContain('Continue');
  });

  test.each([
    [4, ['5', '1', 'enter', '1', '6', '2'], [5, 1, 16, 2]],
    [9, ['8', '1', '9', '7', 'enter', '1', 'backspace', '9'], [81, 9, 7, 9]],
    [4, [':', '5', 'backspace', '1', '2'], []],
  ])(
    'on a board of size %i, %j moves as soon as no digit could follow, unless it was asked for',
    async (size, keys, log) => {
      const table = await sitDown('classic', { size });
      table.press(...keys);
      expect(table.log()).toEqual(log);
    },
  );
});

describe('the coach', () => {
  test('warns that it unranks the game, and does', async () => {
    const table = await sitDown('clowder');
    table.press('h');
    expect([table.picture(), table.state().aids]).toEqual([expect.stringContaining('The coach unranks'), []]);
    table.press('h');
    await table.sees('Best is');
    expect(table.state().aids).toEqual(['coach']);
    await table.win();
    await table.sees('Played with the coach');
  });

  test('selects its best square, so that Enter plays it', async () => {
    const table = await sitDown('clowder');
    table.press('h', 'h');
    await table.sees('Best is');
    const [, best] = /Best is (\d)/.exec(table.picture());
    table.press('enter');
    expect(table.log()).toEqual([Number(best)]);
  });

  test('previews the square under the mouse', async () => {
    const table = await sitDown('clowder');
    table.press('h', 'h');
    table.send({ type: 'mouse', action: 'move', button: 'none', column: 45, row: 3 });
    await table.sees('If the dog goes to 9:');
    expect(table.log()).toEqual([]);
  });

  test('a move made while it loads is played', async () => {
    const table = await sitDown('classic');
    table.press('h', 'h', '5');
    expect(table.log()).toEqual([5]);
    await table.sees('These odds are exact.');
  });
});

describe('a puzzle', () => {
  test('undo and restart go back, and the start is as far as they go', async () => {
    const table = await sitDown('puzzle', { level: 15 });
    table.press('1', '1', '1', 'u', 'u');
    expect(table.state().snapshot.turn).toBe(2);
    table.press('r');
    expect(table.state().snapshot.turn).toBe(0);
    table.press('u');
    expect(table.picture()).toContain('already at the start');
  });

  test('a hint lasts one move', async () => {
    const table = await sitDown('puzzle', { level: 15 });
    table.press(...'hhhh');
    await table.sees('it can win in 3 turns');
    table.press('enter');
    expect(table.picture()).not.toContain('it can win');
  });

  test('says when the rolls have run out', async () => {
    const table = await sitDown('puzzle', { level: 15 });
    table.press(...'111111');
    expect(table.state().snapshot.turn).toBe(5);
    expect(table.picture().match(/No rolls are left/g)).toHaveLength(1);
  });

  test('with no rolls left, no square is offered and a hint says how far to undo', async () => {
    const table = await sitDown('puzzle', { level: 15 });
    table.press(...'11111', 'h', 'h');
    await table.sees('No way from here: undo');
    expect(table.picture()).not.toContain('1-9');
    expect(table.still()).toMatchSnapshot();
  });

  test('restart warns that it unranks, and the win says what that cost', async () => {
    const table = await sitDown('puzzle', { level: 15 });
    table.press('1', 'r');
    expect(table.picture()).toContain('Restart unranks');
    table.press('r');
    expect(table.picture()).toMatch(/par 3 +unranked/);
    await table.win();
    await table.sees('Played with undo or');
    expect(table.picture()).toMatch(/stars.*still.*count/s);
  });

  test('once won, R plays it again and Enter goes to the next level', async () => {
    const table = await sitDown('puzzle', { level: 1 });
    await table.win();
    table.press('r');
    expect([table.match().setup.level, table.log()]).toEqual([1, []]);
    await table.win();
    table.press('enter');
    expect([table.match().setup.level, table.match().seed]).toEqual([2, 'level-2']);
  });

  test("the day's seed in another setup is not the daily puzzle", async () => {
    const table = await sitDown('puzzle', { cats: 3 }, { seed: 'daily-2026-03-14' });
    await table.win();
    expect(table.picture()).not.toContain('Medium daily');
    table.press('c');
    expect(table.seen.copied[0]).toContain('npx arcade-tui cats --puzzle cats-');
  });
});

test('Enter after a win plays again', async () => {
  const table = await sitDown('clowder');
  await table.win();
  table.press('enter');
  expect(table.picture()).toContain('Turn 1 ');
});
