import { describe, expect, test } from 'vitest';
import { HeldKeys } from '../../../source/kit/terminal/input/held-keys.js';
import { Rhythm } from '../../../source/kit/terminal/input/rhythm.js';
import { DesktopKeyboard, hold, SPECS, TAP_TICKS, taps } from './desktop-keyboard.js';

const fresh = () => new HeldKeys(SPECS, new Rhythm());
const ticks = (keys, count) =>
  Array.from({ length: count }, (_, i) => [...new Set(keys.sample(i * 17))].sort().join('+'));

describe('with releases', () => {
  test('every control can be held at once, and each stops on the tick after its release', () => {
    const keys = fresh();
    for (const control of ['left', 'thrust', 'fire']) keys.down(control, control, 0);
    expect(ticks(keys, 200)).toEqual(Array(200).fill('fire+left+thrust'));
    keys.up('left', 'left');
    expect(ticks(keys, 1)).toEqual(['fire+thrust']);
  });

  test('a key whose release is lost comes up: soon if the keyboard is still, later if it is busy', () => {
    const [still, busy] = [fresh(), fresh()];
    for (const keys of [still, busy]) for (const control of ['left', 'fire']) keys.down(control, control, 0);
    const busyAt = (now) => {
      busy.stir(now);
      return [...new Set(busy.sample(now))];
    };
    expect([0, 3900, 4100, 21_000].map((now) => [...new Set(still.sample(now))].join())).toEqual([
      'left,fire',
      'left,fire',
      'fire',
      '',
    ]);
    expect([0, 19_000, 21_000, 121_000].map((now) => busyAt(now).join())).toEqual([
      'left,fire',
      'left,fire',
      'fire',
      '',
    ]);
  });

  test('a press and release inside one tick counts once', () => {
    const keys = fresh();
    keys.down('left', 'a', 0);
    keys.up('left', 'a');
    expect(ticks(keys, 2)).toEqual(['left', '']);
  });

  test('a repeat just before the release adds nothing', () => {
    const keys = fresh();
    keys.down('left', 'a', 0);
    ticks(keys, 1);
    keys.down('left', 'a', 0);
    keys.up('left', 'a');
    expect(ticks(keys, 1)).toEqual(['']);
  });

  test('a control with two keys down stays on until both are up', () => {
    const keys = fresh();
    keys.down('left', 'a', 0);
    keys.down('left', 'left', 0);
    keys.up('left', 'a');
    expect(ticks(keys, 2)).toEqual(['left', 'left']);
    keys.up('left', 'left');
    expect(ticks(keys, 1)).toEqual(['']);
  });
});

test('releasing everything ends real, repeating, carried and waiting keys', () => {
  const keys = fresh();
  keys.down('fire', 'mouse', 0);
  for (const at of [0, 500, 533, 566]) keys.press('left', at);
  keys.press('thrust', 570);
  expect(new Set(keys.sample(571))).toEqual(new Set(['fire', 'left', 'thrust']));
  keys.releaseAll();
  expect(keys.sample(572)).toEqual([]);
});

test('taps arriving in one read are all kept, and a flood is cut short', () => {
  const nudged = (count) => {
    const keys = fresh();
    for (let i = 0; i < count; i++) keys.press('left', 0);
    return ticks(keys, 200).filter(Boolean).length / TAP_TICKS;
  };
  expect([1, 2, 7, 1000].map(nudged)).toEqual([1, 2, 7, 12]);
});

const RHYTHMS = [
  [250, 30],
  [300, 60],
  [500, 30],
  [500, 12],
  [660, 25],
];
const KEYBOARDS = RHYTHMS.flatMap(([delay, rate]) => [16.7, 32].map((tick) => ({ delay, rate, tick })));

describe.each(KEYBOARDS)('without releases, at $delay ms, $rate a second and $tick ms ticks', (settings) => {
  const { delay, rate, tick } = settings;
  const known = (network = {}) => new DesktopKeyboard({ ...settings, jitter: 3, ...network }).warmedUp();
  const soon = 1000 / rate + 20 + tick;
  /** A moment when a key held from 0 is repeating. */
  const later = delay + 400;

  test.each([110, 140, 200, 350, 900])('taps %i ms apart are exact nudges, before and after learning', (every) => {
    for (const keyboard of [new DesktopKeyboard(settings), known()]) {
      for (const count of [1, 2, 8]) {
        expect(keyboard.play(taps('left', 0, count, every))('left')).toHaveLength(count * TAP_TICKS);
      }
    }
  });

  test('taps that mimic the repeat delay cost one slightly long nudge', () => {
    const extra = known().play(taps('left', 0, 8, delay))('left').length - 8 * TAP_TICKS;
    expect(extra * tick).toBeLessThan(soon);
  });

  test('taps straight after a hold are nudges', () => {
    const left = known().play([hold('left', 0, later), ...taps('left', later + 150, 4, 130)])('left');
    expect(left.filter((time) => time > later + 150)).toHaveLength(4 * TAP_TICKS);
  });

  test.each([{ jitter: 0 }, { jitter: 10 }, { jitter: 25 }, { jitter: 0, batch: 50 }])(
    'a hold has no gap from its first repeat and stops soon, through %j',
    (network) => {
      const keyboard = known(network).warmedUp();
      const lateness = network.jitter + (network.batch ?? 0);
      for (let end = 2000; end < 2100; end += 13) {
        const left = keyboard.play([hold('left', 0, end)])('left');
        expect(keyboard.longestGap(left, delay + lateness, end)).toBe(0);
        expect(left.at(-1) - end).toBeLessThan(1000 / rate + 15 + 2.3 * lateness);
      }
    },
  );

  test('the very first hold is smooth by its sixth repeat', () => {
    const keyboard = new DesktopKeyboard(settings);
    const left = keyboard.play([hold('left', 0, 2000)])('left');
    expect(keyboard.longestGap(left, delay + 5000 / rate, 2000)).toBe(0);
  });

  test.each([
    ['tapped fire', taps('fire', later, 6, 170)],
    ['held fire', [hold('fire', later, later + 1000)]],
    ['thrust', [hold('thrust', later, later + 1000)]],
    ['an unbound key', [hold('x', later, later + 1000)]],
  ])('a turn goes on through %s', (_, strokes) => {
    const keyboard = known();
    const left = keyboard.play([hold('left', 0, later + 1000), ...strokes])('left');
    expect(keyboard.longestGap(left, delay + 3, later + 1000)).toBe(0);
    expect(left.at(-1)).toBeLessThan(later + 1210);
  });

  test('thrust goes on through steering and firing', () => {
    const keyboard = known();
    const strokes = [
      hold('thrust', 0, later + 1800),
      hold('left', later, later + 1800),
      ...taps('fire', later + 900, 5, 180),
    ];
    const on = keyboard.play(strokes);
    expect(keyboard.longestGap(on('thrust'), delay + 3, later + 1800)).toBe(0);
    expect(keyboard.longestGap(on('left'), later + delay + 3, later + 1800)).toBe(0);
  });

  test('held fire goes on through a long bout of steering', () => {
    const keyboard = known();
    const steering = [hold('left', later, 2500), ...taps('right', 3200, 3, 200), hold('right', 4500, 6000)];
    expect(keyboard.longestGap(keyboard.play([hold('fire', 0, 6000), ...steering])('fire'), delay + 3, 6000)).toBe(0);
  });

  test('a held chord is all held, and all let go', () => {
    const keyboard = known();
    const end = delay + 900;
    const on = keyboard.play([hold('left', 0, end), hold('fire', 25, end), hold('thrust', 50, end)]);
    for (const control of ['left', 'fire', 'thrust']) expect(keyboard.longestGap(on(control), delay + 53, end)).toBe(0);
    for (const control of ['left', 'thrust']) expect(on(control).at(-1)).toBeLessThan(end + soon);
  });

  test.each([
    ['a tapped chord', [hold('fire', 20, 70)]],
    ['a tapped chord and then held fire', [hold('fire', 20, 70), hold('fire', 420, 2000)]],
    ['aiming and then holding fire', [hold('fire', 120, 2000)]],
  ])('%s turns by one nudge', (_, strokes) => {
    expect(known().play([hold('left', 0, 60), ...strokes])('left')).toHaveLength(TAP_TICKS);
  });

  test('turning, letting go and then firing does not turn on', () => {
    const left = known().play([hold('left', 0, later), ...taps('fire', later + 1000 / rate + 15, 8, 150)])('left');
    expect(left.at(-1)).toBeLessThan(later + soon);
  });

  test.each(['right', 'left'])('a tap of %s ends a carried turn at once', (key) => {
    const strokes = [hold('left', 0, later + 200), ...taps('fire', later, 9, 150), hold(key, later + 350, later + 390)];
    const left = known().play(strokes)('left');
    expect(left.at(-1)).toBeGreaterThan(later + 300);
    expect(left.filter((time) => time > later + 353).length).toBeLessThanOrEqual(key === 'left' ? TAP_TICKS : 0);
  });

  test('reversing never turns both ways', () => {
    const left = known().play([hold('left', 0, later), hold('right', later, later + 1500)])('left');
    expect(left.at(-1)).toBeLessThan(later + 3 + tick);
  });

  test.each([
    ['left', 'fire', 1200],
    ['thrust', 'fire', 2000],
    ['fire', 'left', 10_000],
    ['jump', 'fire', tick],
  ])('%s let go unheard under held %s stops within %i ms', (first, second, limit) => {
    const on = known().play([hold(first, 0, later + 50), hold(second, later, 15_000)]);
    expect(on(first).at(-1)).toBeLessThan(later + limit + 4);
  });

  test('one shot carries a turn no further than a repeat could prove the fingers still there', () => {
    const left = known().play([hold('left', 0, later + 50), hold('fire', later, later + 45)])('left');
    expect(left.at(-1) - later).toBeLessThan(Math.max(400, delay) + 25);
  });
});

test('a key that falls silent is let go, unless its release cannot have been lost', () => {
  const heldAfter = (ms, losesNoRelease) => {
    const keys = new HeldKeys(SPECS, new Rhythm(), losesNoRelease);
    keys.down('thrust', 'up', 0);
    keys.sample(0);
    return keys.sample(ms);
  };
  expect(heldAfter(9000, false)).toEqual([]);
  expect(heldAfter(600_000, true)).toEqual(['thrust']);
});
