import { onTestFinished } from 'vitest';
import { inProcessStorage } from '../support/in-process-storage.js';
import { TestClock } from '../support/test-clock.js';
import { games, played } from './toy-games.js';

/** A storage on an empty database, closed with the test. Its `record` moves the clock on, and makes up an id. */
export async function freshStorage(freshLocation) {
  const [location, clock] = [await freshLocation(), new TestClock()];
  const storage = inProcessStorage(games, clock, location);
  onTestFinished(() => storage.close());
  function record(player, score, options = {}) {
    clock.advance(1);
    return storage.record(player, `match ${clock.date()}`, played(score, options));
  }
  return { storage, clock, location, record };
}
