import { setImmediate as turn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { batchingClock } from '../../../source/arcade/server/load/batching-clock.js';
import { OverdraftQueue } from '../../../source/arcade/server/load/thread-share.js';
import { startMonitor } from '../../../source/arcade/server/monitor/monitor.js';
import { vitalsOf } from '../../../source/arcade/server/monitor/vitals.js';
import { rendererWorks } from '../../../source/kit/ui/ink/ink-host.js';
import { TestClock } from '../../support/test-clock.js';

async function healthWith({ clock = new TestClock(), ...sources }) {
  const storage = { health: async () => ({ trouble: null }) };
  const vitals = vitalsOf({ storage, rendererWorks, queue: new OverdraftQueue(clock), ...sources });
  const monitor = await startMonitor({
    host: '127.0.0.1',
    port: 0,
    stats: { accepting: true },
    clock,
    log() {},
    ...vitals,
  });
  onTestFinished(monitor.close);
  const response = await fetch(`http://127.0.0.1:${monitor.address.port}/healthz`);
  return [response.status, await response.text()];
}

test('/healthz says whether screens can be drawn', async () => {
  expect(await healthWith({})).toEqual([200, 'ssh ok\ndatabase ok\nscreens ok\nqueue ok\n']);
  expect(await healthWith({ rendererWorks: () => false })).toEqual([503, expect.stringContaining('screens failing')]);
});

test('/healthz tells a queue that has stopped from one that is empty', async () => {
  const clock = new TestClock();
  const losesTimers = { now: () => clock.now(), after: () => () => {} };
  const queue = new OverdraftQueue(losesTimers);
  clock.advance(60_000);
  expect(await healthWith({ queue })).toEqual([200, expect.stringContaining('queue ok')]);
  queue.take(() => clock.advance(5));
  await turn();
  clock.advance(60_000);
  expect(await healthWith({ queue })).toEqual([503, expect.stringContaining('queue failing')]);
});

test('a timer that throws is reported, and does not cost the others of its batch their turn', () => {
  const clock = new TestClock();
  const batching = batchingClock(clock, { gap: 20 });
  const second = vi.fn();
  batching.after(1, () => JSON.parse(''));
  batching.after(1, second);
  const later = vi.spyOn(globalThis, 'queueMicrotask').mockImplementation(() => {});
  onTestFinished(() => later.mockRestore());
  clock.advance(10);
  expect(second).toHaveBeenCalledOnce();
  expect(later.mock.calls[0][0]).toThrow(SyntaxError);
});
