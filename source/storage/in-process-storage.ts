import type { Clock } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { Clerk } from './clerk.js';
import { IN_MEMORY } from './location.js';
import type { Storage } from './storage.js';
import { storageOver } from './storage-over.js';

/**
 * The same storage on the caller's own thread, for tests and for commands that draw no frames.
 * Two of these must not write to one SQLite file at once: the one that waits for the lock blocks the one that has it.
 */
export function inProcessStorage(games: readonly Game[], clock: Clock, location = IN_MEMORY): Storage {
  return storageOver(new Clerk(location, games), clock);
}
