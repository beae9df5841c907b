import type { Replay } from '../../kit/rules/replay/replay.js';
import type { Browsers } from './api/browsers.js';
import type { Chase } from './api/chase.js';
import type { SharedMatches } from './api/multiplayer.js';
import type { PlayerId, Profile, Settings } from './api/players.js';
import type { Best, Entry, Recorded, Stats, Table, TableKey } from './api/scores.js';

export * from './api/browsers.js';
export type * from './api/chase.js';
export type * from './api/multiplayer.js';
export * from './api/players.js';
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

/** How much `prune` deleted. */
export interface Pruned {
  readonly games: number;
  readonly sharedMatches: number;
  readonly saves: number;
}

/**
 * All that outlasts a run. No call rejects: in trouble a read gives an empty answer, and a write answers false or null
 * and waits in memory for the database to return. A player's reads see that player's earlier writes.
 */
export interface Storage {
  profile(player: PlayerId): Promise<Profile>;
  /** Stores the name as `cleanName` leaves it; an empty one clears it. "refused" is for one that was removed. */
  rename(player: PlayerId, name: string): Promise<'renamed' | 'refused' | 'unknown'>;
  /** Changes only the keys given, so that defaults never replace what could not be read. Null removes a key. */
  changeSettings(player: PlayerId, patch: Settings): Promise<boolean>;

  /**
   * Keeps an unfinished match, among the player's last few of that mode. The caller makes up one id per match.
   * A save that a newer one overtakes while it waits is skipped, and answers false.
   */
  save(player: PlayerId, id: string, replay: Replay): Promise<boolean>;
  /** Newest first. */
  saves(player: PlayerId): Promise<readonly Save[]>;
  discard(player: PlayerId, id: string): Promise<boolean>;
  /**
   * Plays a finished match again, stores what that yields, and removes its save. A repeated call adds nothing.
   * In a shared mode, as against bots at home, the player is taken to be the first who sat.
   */
  record(player: PlayerId, id: string, replay: Replay): Promise<Recorded | null>;

  /** The all-time table of a setup. Use it over `ranking.table`, whose hashes may collide. */
  tableOf(start: Pick<Replay, 'game' | 'rules' | 'setup'>): Promise<TableKey | null>;
  /** The tables with entries: a day's or those of all time, and one player's or everyone's. */
  tables(filter?: { readonly player?: PlayerId; readonly day?: string }): Promise<readonly Table[]>;
  /** The tables of daily challenges that the player has entries in, the latest day first. */
  challenges(player: PlayerId, count: number): Promise<readonly Table[]>;
  /** Where the player's best stands among everyone's, counted from 1. */
  place(table: TableKey, player: PlayerId): Promise<number | null>;
  /** Best first: one player's games, or else the best game of each player. */
  top(table: TableKey, count: number, player?: PlayerId): Promise<readonly Entry[]>;
  bests(player: PlayerId, game: string): Promise<readonly Best[]>;
  /** Of an entry, a crew or a shared match. */
  replay(entryId: string): Promise<Replay | null>;
  /** The leading game of each of the most played tables. */
  highlights(count: number): Promise<readonly Entry[]>;
  /** Newest first, ranked or not. */
  recent(player: PlayerId, count: number): Promise<readonly Entry[]>;
  /** The player's last ranked scores in a table, oldest first. */
  history(player: PlayerId, table: TableKey, count: number): Promise<readonly number[]>;
  stats(player: PlayerId): Promise<Stats>;

  readonly shared: SharedMatches;
  readonly chase: Chase;
  readonly browsers: Browsers;

  banStatus(player: PlayerId): Promise<'welcome' | 'banned' | 'unknown'>;
  /** A ban also hides the player from everyone's tables. Answers false if it failed, and is not tried again. */
  setBanStatus(player: PlayerId, status: 'welcome' | 'banned'): Promise<boolean>;
  /** Takes a name from all who bear it, for good. Answers how many did, or null if it failed. */
  removeName(name: string): Promise<number | null>;
  /** Deletes, a little at a time, what is older than `before` and shown in no table. Null if it failed on the way. */
  prune(before: number, options?: { readonly dryRun?: boolean }): Promise<Pruned | null>;

  /** A listener that arrives during trouble is told at once. Returns the way to stop listening. */
  subscribe(listener: (event: StorageEvent) => void): () => void;
  /** Asks the database, and so opens it. */
  health(): Promise<Health>;
  /** Waits a bounded time for the writes in hand, and answers how many were left unwritten. */
  close(): Promise<number>;
}
