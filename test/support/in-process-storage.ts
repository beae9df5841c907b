import { IN_MEMORY } from '../../source/arcade/storage/location.js';
import { QueryRunner } from '../../source/arcade/storage/query-runner.js';
import type { Storage } from '../../source/arcade/storage/storage.js';
import { storageOver } from '../../source/arcade/storage/storage-over.js';
import type { Clock } from '../../source/kit/rules/clock.js';
import type { Rules } from '../../source/kit/rules/rules.js';

/**
 * The same storage on the caller's own thread.
 * Two of these must not write to one SQLite file at once: the one that waits for the lock blocks the one that has it.
 */
export function inProcessStorage(games: readonly Rules[], clock: Clock, location = IN_MEMORY): Storage {
  return storageOver(new QueryRunner(location, games), clock);
}
