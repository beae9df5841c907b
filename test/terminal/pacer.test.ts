import { describe, expect, test } from 'vitest';
import { Pacer } from '../../source/kit/terminal/pacer.js';
import { run, summary } from './slow-link.js';

const FAST = { seconds: 30, speed: 5000, latency: 30, offered: 70 };
const SLOW = { seconds: 60, speed: 16, latency: 150, offered: 70 };
const between = (from, to) => (now) => now >= from && now < to;

test.each([1, 30, 150, 400].flatMap((latency) => [0, 60].map((jitter) => ({ latency, jitter }))))(
  'a fast link gets every frame and few queries at $latency ms with $jitter ms of jitter',
  (link) => {
    const seen = summary(run({ ...FAST, offered: 150, ...link }), 0, 30);
    expect(seen.withheld).toBe(0);
    expect(seen.queriesPerSecond).toBeLessThan(4.5);
  },
);

test('a terminal on the same machine is asked once a second, and still noticed when it slows', () => {
  const frames = run({ ...FAST, latency: 1, speed: (now) => (now < 10_000 ? 5000 : 16) });
  expect(summary(frames, 3, 10).queriesPerSecond).toBeLessThan(1.2);
  expect(summary(frames, 20, 30).worstQueue).toBeLessThan(200);
});

describe('a link of 16 KB/s', () => {
  test.each([30, 50, 70, 95, 120, 140, 150].flatMap((offered) => [0, 40].map((jitter) => ({ offered, jitter }))))(
    'offered $offered KB/s with $jitter ms of jitter settles at even frames and a short queue',
    (link) => {
      const frames = run({ ...SLOW, ...link });
      for (const [from, to] of [
        [7, 30],
        [30, 60],
      ]) {
        const seen = summary(frames, from, to);
        expect(seen.kilobytesPerSecond).toBeGreaterThan(14);
        expect(seen.meanQueue).toBeLessThan(70);
        expect(seen.worstQueue).toBeLessThan(200);
        expect(seen.uneven).toBeLessThan(0.02);
        expect(seen.longestGap).toBeLessThan(500);
      }
    },
  );

  test('follows frames that swell and shrink', () => {
    const seen = summary(run({ ...SLOW, offered: (now) => 70 + 60 * Math.sin(now / 700) }), 7, 60);
    expect(seen.kilobytesPerSecond).toBeGreaterThan(13);
    expect(seen.worstQueue).toBeLessThan(200);
  });

  test('is remembered through a pause in the game', () => {
    const frames = run({ ...SLOW, offered: (now) => (between(20_000, 40_000)(now) ? 0 : 70) });
    expect(summary(frames, 40, 60).worstQueue).toBeLessThan(200);
  });

  test('is noticed when a fast link slows, and forgotten when it recovers', () => {
    const frames = run({ ...SLOW, speed: (now) => (between(10_000, 30_000)(now) ? 16 : 5000) });
    expect(summary(frames, 15, 30).worstQueue).toBeLessThan(200);
    expect(summary(frames, 33, 60).withheld).toBe(0);
  });
});

test('a link only just too slow builds no backlog', () => {
  expect(summary(run({ ...SLOW, offered: 16.2 }), 0, 60).worstQueue).toBeLessThan(250);
});

test('a longer route is not taken for a slow one', () => {
  const frames = run({ ...FAST, latency: (now) => (now < 10_000 ? 30 : 400) });
  expect(summary(frames, 15, 30).withheld).toBe(0);
});

test.each([
  ['a hiccup', (now) => (between(2000, 2600)(now) ? 2630 - now : 30)],
  ['a change of route', (now) => (now < 2000 ? 30 : 400)],
])('%s during small frames does not starve the large ones that follow', (_, latency) => {
  for (const small of [0.3, 3, 6]) {
    const frames = run({ ...FAST, latency, offered: (now) => (now < 3500 ? small : 70) });
    expect(summary(frames, 3.5, 30).longestGap).toBeLessThan(500);
    expect(summary(frames, 12, 30).withheld).toBe(0);
  }
});

describe('missing answers', () => {
  test.each([5, 150, 400].flatMap((latency) => [0, 10_000].map((lostAt) => ({ latency, lostAt }))))(
    'one lost at $lostAt ms on a link of $latency ms is got over',
    ({ latency, lostAt }) => {
      const frames = run({
        ...FAST,
        latency,
        jitter: 30,
        answers: (now) => !between(lostAt, lostAt === 0 ? 1 : lostAt + 250)(now),
      });
      const seen = summary(frames, lostAt / 1000 + 9, 30);
      expect([seen.withheld, Math.round(seen.fps)]).toEqual([0, 60]);
    },
  );

  test('one lost on a slow link leaves no backlog', () => {
    const seen = summary(run({ ...SLOW, answers: (now) => !between(10_000, 10_200)(now) }), 20, 60);
    expect(seen.kilobytesPerSecond).toBeGreaterThan(14);
    expect(seen.worstQueue).toBeLessThan(200);
  });

  test('a terminal that never answers can be played, and is asked no more', () => {
    const seen = summary(run({ ...FAST, offered: 15, answers: () => false }), 3, 30);
    expect([Math.round(seen.fps), seen.queriesPerSecond]).toEqual([60, 0]);
  });

  test('a client that stops reading is sent half a second of frames, then a few, then none', () => {
    const frames = run({ ...FAST, seconds: 300, answers: (now) => now < 5000 });
    expect(summary(frames, 5, 300).kilobytesPerSecond * 295).toBeLessThan(55);
    expect(frames.at(-1).at).toBeLessThan(60_000);
  });

  test('and is served again when it wakes', () => {
    const frames = run({ ...FAST, seconds: 130, latency: (now) => Math.max(30, now > 5000 ? 120_000 - now : 0) });
    expect(Math.round(summary(frames, 125, 130).fps)).toBe(60);
  });

  test('an answer that nobody asked for changes nothing', () => {
    const pacer = new Pacer();
    pacer.answered(0);
    expect([pacer.wait(1), pacer.sent(100, 1), pacer.wait(2)]).toEqual([0, true, 0]);
  });
});
