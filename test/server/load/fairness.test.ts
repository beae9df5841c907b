import { setImmediate as turn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { batchingClock } from '../../../source/arcade/server/load/batching-clock.js';
import { FrameRation } from '../../../source/arcade/server/load/frame-ration.js';
import { OverdraftQueue, ThreadShare } from '../../../source/arcade/server/load/thread-share.js';
import { KeyQueue } from '../../../source/arcade/server/visit/key-queue.js';
import { VisitClock } from '../../../source/arcade/server/visit/visit-clock.js';
import { startTicker } from '../../../source/kit/rules/ticker.js';
import { TestClock } from '../../support/test-clock.js';
import { connect } from '../test-client.js';
import { fullScreenApp, NO_KEEP_ALIVE, startTestServer } from '../test-server.js';

/** Lets the event loop and the clock go round together. */
async function pass(clock, ms) {
  for (const end = clock.now() + ms; clock.now() < end; clock.advance(1)) await turn();
}

describe('keys', () => {
  function typist(clock, turns, costMs) {
    const heard = [];
    const queue = new KeyQueue(new ThreadShare(turns, clock), clock, (key) => {
      clock.time += costMs;
      heard.push(key.toString());
    });
    return { heard, type: (text) => queue.add(Buffer.from(text)) };
  }

  test('arrive at once, each sequence whole', () => {
    const clock = new TestClock();
    const { heard, type } = typist(clock, new OverdraftQueue(clock), 0);
    type('a\x1b[1;1:3Aé\x1bOP\x1b');
    expect(heard).toEqual(['a', '\x1b[1;1:3A', 'é', '\x1bOP', '\x1b']);
  });

  test('that are costly get a quarter of the thread between them, and hold up no one else', async () => {
    const clock = new TestClock();
    const turns = new OverdraftQueue(clock);
    const hogs = Array.from({ length: 5 }, () => typist(clock, turns, 30));
    const served = () => hogs.reduce((sum, { heard }) => sum + heard.length, 0);
    for (const hog of hogs) hog.type('r'.repeat(1000));
    expect(served()).toBe(5);
    await pass(clock, 2000);
    const before = served();
    await pass(clock, 12_000);
    // Each has its own 4% as well.
    expect(((served() - before) * 30) / 12_000).toBeGreaterThan(0.2);
    expect(((served() - before) * 30) / 12_000).toBeLessThan(0.26 + 5 * 0.04);
    const player = typist(clock, turns, 0.1);
    player.type('ad');
    expect(player.heard).toEqual(['a', 'd']);
  });

  test('that pile up unanswered end the connection', async () => {
    const clock = new TestClock();
    const app = fullScreenApp({ data: () => (clock.time += 1000) });
    const server = await startTestServer({ clock, serve: app.serve, limits: { inputRate: 2 ** 30, ...NO_KEEP_ALIVE } });
    const session = await (await connect(server)).play();
    await expect.poll(() => server.visits).toHaveLength(1);
    session.type('r'.repeat(200_000));
    await session.sees('too much input');
  });
});

describe("a visit's clock", () => {
  test('keeps a throw to itself, and stops with the visit', async () => {
    const [clock, failures, fired] = [new TestClock(), [], []];
    const own = new VisitClock(clock, new ThreadShare(new OverdraftQueue(clock), clock), (error) =>
      failures.push(error.name),
    );
    own.after(0, () => JSON.parse(''));
    own.after(5, () => JSON.parse(''));
    own.after(0, () => fired.push('cancelled'))();
    own.after(50, () => fired.push('late'));
    await pass(clock, 10);
    own.stop();
    await pass(clock, 100);
    expect({ failures, fired }).toEqual({ failures: ['SyntaxError', 'SyntaxError'], fired: [] });
  });

  test('makes long work in slices take turns', async () => {
    const clock = new TestClock();
    const own = new VisitClock(clock, new ThreadShare(new OverdraftQueue(clock), clock), expect.unreachable);
    let workedMs = 0;
    const slice = () => {
      clock.time += 8;
      workedMs += 8;
      own.after(0, slice);
    };
    slice();
    await pass(clock, 8000);
    own.stop();
    expect(workedMs / 8000).toBeGreaterThan(0.2);
    expect(workedMs / 8000).toBeLessThan(0.33);
  });
});

test('a command that prints without end is held to the output rate', async () => {
  let printed = 0;
  const server = await startTestServer({
    limits: { outputRate: 10_000 },
    async serve({ stdout, stop }) {
      for (; !stop.aborted; printed += 1000) await new Promise((resolve) => stdout.write('x'.repeat(1000), resolve));
      return 0;
    },
  });
  const client = await connect(server);
  await client.run('endless');
  await expect.poll(() => printed).toBe(40_000);
  await client.roundTrip();
  expect(printed).toBe(40_000);
  server.clock.advance(1000);
  await expect.poll(() => printed).toBe(50_000);
});

describe('the frame ration', () => {
  /** Players whose ticks cost 2 ms a second and whose frames cost 0.2 ms each. */
  function simulate() {
    const clock = new TestClock();
    let busy = 0;
    const ration = new FrameRation(clock, () => busy);
    return (players, seconds) => {
      let fps = 0;
      for (let tenths = 0; tenths < seconds * 10; tenths++) {
        fps = Math.min(60, 1000 / ration.gap);
        busy += Math.min(100, (players * (2 + fps * 0.2)) / 10);
        clock.advance(100);
      }
      return { fps, load: ration.load, usual: ration.framesPerSecond };
    };
  }

  test('takes nothing while there is time to spare', () => {
    expect(simulate()(40, 10).fps).toBe(60);
  });

  test('takes no more frames than it must', () => {
    expect(simulate()(110, 10).fps).toBeGreaterThan(30);
  });

  test('reports a lasting overload, but not a burst, nor one that is over', () => {
    const run = simulate();
    run(50, 5);
    expect(run(400, 1).usual).toBeGreaterThan(30);
    expect(run(200, 15).usual).toBeLessThan(20);
    expect(run(50, 2).usual).toBeGreaterThan(30);
  });

  test.each([
    [100, 0.7, 0.95],
    [200, 0.95, 0.99],
  ])('brings the load of %i players between %d and %d, and gives the frames back after', (players, least, most) => {
    const run = simulate();
    const { fps, load } = run(players, 10);
    expect(fps).toBeLessThan(40);
    expect(load).toBeGreaterThan(least);
    expect(load).toBeLessThan(most);
    expect(run(10, 2).fps).toBe(60);
  });
});

test('short timers are held while frames are far apart, so that ticks come several at once', () => {
  const [clock, ticks] = [new TestClock(), []];
  const stop = startTicker(batchingClock(clock, { gap: 100 }), 60, () => ticks.push(clock.now()));
  clock.advance(1020);
  stop();
  expect(ticks.length).toBeGreaterThanOrEqual(58);
  expect(new Set(ticks).size).toBeLessThanOrEqual(20);
});

test('short timers fire together, on the next beat, and long ones on time', () => {
  const [clock, fired] = [new TestClock(), []];
  const batching = batchingClock(clock, { gap: 0 });
  const set = (ms) => batching.after(ms, () => fired.push(Math.round(clock.now())));
  for (const ms of [1, 3, 9, 101]) set(ms);
  set(2)();
  clock.advance(200);
  expect(fired).toEqual([8, 8, 17, 101]);
});
