import { describe, expect, test } from 'vitest';
import { FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST } from '../../../../source/games/comets/engine/command.js';
import { ARCADE, classicOf, flying } from './flying.js';

const FAR = classicOf('Small 30 30 0 0');
const ticksWith = (screen, bit) => screen.log().filter((keys) => keys & bit).length;

describe('with releases', () => {
  test('turn, thrust and fire work at once, and each stops on the tick after its release', async () => {
    const screen = await flying(ARCADE);
    for (const key of ['left', 'up', 'space']) screen.key(key, 'press');
    screen.wait(500);
    expect(new Set(screen.log())).toEqual(new Set([LEFT | THRUST | FIRE]));
    const before = screen.log().length;
    screen.key('left', 'release', { ctrl: true });
    screen.wait(100);
    expect(new Set(screen.log().slice(before))).toEqual(new Set([THRUST | FIRE]));
  });

  test('a press and release inside one tick counts once', async () => {
    const screen = await flying(ARCADE);
    screen.press('right');
    screen.wait(500);
    expect(ticksWith(screen, RIGHT)).toBe(1);
  });

  test('losing focus pauses, and lets go of every key', async () => {
    const screen = await flying(ARCADE);
    screen.key('left', 'press');
    screen.wait(100);
    screen.send({ type: 'focus', focused: false });
    const before = screen.log().length;
    screen.wait(1000);
    expect(screen.picture()).toContain('Paused');
    screen.press('p');
    screen.wait(90);
    expect(screen.log().slice(before)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("Classic's held fire key is paced, and every tap fires", async () => {
    const screen = await flying(FAR);
    screen.key('space', 'press');
    screen.wait(32 * 20);
    screen.key('space', 'release');
    expect(ticksWith(screen, FIRE)).toBe(3);
    for (let tap = 0; tap < 4; tap++) {
      screen.wait(64);
      screen.press('space');
    }
    screen.wait(64);
    expect(ticksWith(screen, FIRE)).toBe(7);
  });
});

test.each([
  ['WASD', 'a', {}, LEFT],
  ['Caps Lock', 'W', {}, THRUST],
  ['AZERTY', 'z', {}, THRUST],
  ['AZERTY', 'q', {}, LEFT],
  ['Cyrillic', 'в', { place: 'd' }, RIGHT],
  ['the keypad', '4', { keypad: 4 }, LEFT],
  ['keypad digits that the terminal does not mark', '8', {}, THRUST],
])('%s: %s flies the ship', async (_, key, more, bit) => {
  const screen = await flying(ARCADE);
  screen.key(key, 'press', more);
  screen.wait(50);
  screen.key(key, 'release', more);
  screen.wait(50);
  expect(screen.log()[0]).toBe(bit);
  expect(screen.log().at(-1)).toBe(0);
});

describe('with presses only', () => {
  const hold = (screen, key, ms) => {
    screen.press(key);
    screen.wait(400);
    for (let time = 400; time < ms; time += 33) {
      screen.press(key);
      screen.wait(33);
    }
  };

  test('every tap turns the same small angle', async () => {
    const screen = await flying(FAR, { keyboard: 'presses' });
    for (const gap of [150, 900, 200, 170]) {
      screen.press('left');
      screen.wait(gap);
    }
    expect(screen.state().snapshot.ship.angle).toBeCloseTo(0.4);
  });

  test('firing does not cancel a turn', async () => {
    const screen = await flying(ARCADE, { keyboard: 'presses' });
    hold(screen, 'left', 1000);
    const before = screen.log().length;
    for (let shot = 0; shot < 3; shot++) {
      screen.press('space');
      screen.wait(200);
    }
    expect(
      screen
        .log()
        .slice(before)
        .every((keys) => keys & LEFT),
    ).toBe(true);
    expect(ticksWith(screen, FIRE)).toBe(3);
  });

  test('a held key jumps once', async () => {
    const screen = await flying(ARCADE, { keyboard: 'presses' });
    hold(screen, 'e', 2000);
    expect(ticksWith(screen, HYPERSPACE)).toBe(1);
  });
});

test('auto-fire needs no key', async () => {
  const screen = await flying(ARCADE);
  screen.press('f', 'enter');
  screen.wait(200);
  expect(new Set(screen.log())).toEqual(new Set([FIRE]));
});

test.each([
  ['Classic', FAR],
  ['Arcade', ARCADE],
])('in %s the mouse aims, fires and thrusts', async (_, start) => {
  const screen = await flying(start, { size: '80x25' });
  screen.press('m');
  expect(screen.seen.mouse).toBe('motion');
  screen.click(58, 12);
  screen.wait(1000);
  expect(Math.sin(screen.state().snapshot.ship.angle)).toBeGreaterThan(0.98);
  expect(screen.log().slice(-5)).toEqual([0, 0, 0, 0, 0]);
  expect(ticksWith(screen, FIRE)).toBe(1);
  screen.click(58, 12, 'right');
  screen.wait(100);
  expect(ticksWith(screen, THRUST)).toBe(1);
  screen.press('escape');
  expect(screen.seen.mouse).toBe('clicks');
});

describe('on other layouts', () => {
  test("Colemak's R is the shield in flight and restarts from a pause", async () => {
    const screen = await flying(ARCADE);
    screen.key('r', 'press', { place: 's' });
    screen.wait(100);
    expect(new Set(screen.log())).toEqual(new Set([SHIELD]));
    screen.key('p', 'press', { place: 'r' });
    screen.key('r', 'press', { place: 's' });
    expect(screen.picture()).toMatch(/(Restart|again)\?/);
  });

  test("a letter of the player's own choosing beats its place", async () => {
    const screen = await flying(ARCADE, { flags: { keys: { 'comets.fire': ['ф'] } } });
    screen.key('ф', 'press', { place: 'a' });
    screen.wait(100);
    expect(new Set(screen.log())).toEqual(new Set([FIRE]));
  });

  test('a Russian key held without releases turns as steadily as a Latin one', async () => {
    const hold = async (key, more) => {
      const screen = await flying(ARCADE, { keyboard: 'presses' });
      for (const gap of [500, ...Array(10).fill(50)]) {
        screen.key(key, 'press', more);
        screen.wait(gap);
      }
      return screen.log();
    };
    expect(await hold('ф', { place: 'a' })).toEqual(await hold('a'));
  });
});
