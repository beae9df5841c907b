import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { RETRY_MS } from '../../source/arcade/storage/storage-client.js';
import { games, played, scoresOf, tableOf, unfinished } from '../storage/toy-games.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { query } from '../support/postgres.js';
import { TestClock } from '../support/test-clock.js';

/** The storage connects by `url`, and the test locks and looks by `directUrl`. */
export async function expectCancelledWhileLocked(url, directUrl = url) {
  const clock = new TestClock();
  const storage = inProcessStorage(games, clock, url);
  onTestFinished(() => storage.close());
  await storage.health();
  const locker = new pg.Client(directUrl);
  await locker.connect();
  onTestFinished(() => locker.end());
  await locker.query('begin; lock table results, saves');
  const blocked = async () =>
    (await query(directUrl, "select from pg_stat_activity where wait_event_type = 'Lock'")).length;

  // A lone statement, and one in a transaction.
  const calls = [
    storage.save('ann', 'b', unfinished(1)),
    storage.recent('ann', 9),
    storage.record('ann', 'a', played(5)),
  ];
  await expect.poll(blocked).toBeGreaterThan(0);
  await Promise.all(calls);
  await expect.poll(blocked).toBe(0);
  expect((await storage.health()).trouble).toContain('statement timeout');

  await locker.query('rollback');
  const retried = () => {
    clock.advance(RETRY_MS);
    return storage.health();
  };
  await expect.poll(retried).toEqual({ trouble: null, waitingWrites: 0 });
  expect(scoresOf(await storage.top(tableOf(), 9))).toEqual([5]);
}
