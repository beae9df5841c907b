import type { Clock } from '../../source/core/clock.js';
import type { Game } from '../../source/core/game.js';
import { IN_MEMORY } from '../../source/storage/location.js';
import { QueryRunner } from '../../source/storage/query-runner.js';
import type { Storage } from '../../source/storage/storage.js';
import { storageOver } from '../../source/storage/storage-over.js';

/**
 * The same storage on the caller's own thread.
 * Two of these must not write to one SQLite file at once: the one that waits for the lock blocks the one that has it.
 */
export function inProcessStorage(games: readonly Game[], clock: Clock, location = IN_MEMORY): Storage {
  return storageOver(new QueryRunner(location, games), clock);
}
