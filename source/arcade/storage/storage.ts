import type { Replay } from '../../kit/rules/replay/replay.js';
import type { Calls } from './calls.js';

export type * from './api/multiplayer.js';
export * from './api/players.js';
export type * from './api/rivals.js';
export type * from './api/scores.js';

export interface Save {
  /** The id that the match was saved under. Go on with it, so that finishing removes this save. */
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970, as is every `at`. */
  readonly at: number;
  readonly replay: Replay;
}

export type StorageEvent =
  /** A whole sentence for the player or the log. It is sent once, not for each call that fails. */
  | { readonly type: 'trouble'; readonly message: string }
  /** The database is back, and what waited is being written. */
  | { readonly type: 'recovered' }
  /** One call was turned down, such as a game that does not play to its end. The database itself is well. */
  | { readonly type: 'refused'; readonly message: string };

export interface Health {
  /** Null when all is well. */
  readonly trouble: string | null;
  readonly waitingWrites: number;
}

/**
 * All that outlasts a run. No call rejects: in trouble a read gives an empty answer, and a write answers false or null
 * and waits in memory for the database to return. A player's reads see that player's earlier writes.
 */
export interface Storage extends Omit<Calls, 'replay'> {
  /** Of an entry, a crew or a shared match. On a server, a sentence may say why this visitor cannot have it. */
  replay(id: string): Promise<Replay | string | null>;
  /** A listener that arrives during trouble is told at once. Returns the way to stop listening. */
  subscribe(listener: (event: StorageEvent) => void): () => void;
  /** Asks the database, and so opens it. */
  health(): Promise<Health>;
  /** Waits a bounded time for the writes in hand, and answers how many are lost: neither stored nor kept on disk. */
  close(): Promise<number>;
}
