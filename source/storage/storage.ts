import type { Aid } from '../core/game.js';
import type { Replay } from '../core/replay.js';

/** `LOCAL_PLAYER`, or the fingerprint of a key. */
export type PlayerId = string;
export const LOCAL_PLAYER: PlayerId = 'local';
/** Starts the id of a visitor with no key, of whom nothing is kept. */
export const GUEST = 'guest:';

/** JSON values by key. What they mean is the app's business. */
export type Settings = Readonly<Record<string, unknown>>;

export interface Profile {
  readonly name: string | null;
  readonly settings: Settings;
}

export interface Save {
  /** The id that the match was saved under. Go on with it, so that finishing removes this save. */
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970, as is every `at`. */
  readonly at: number;
  readonly replay: Replay;
}

export interface TableKey {
  readonly game: string;
  /** The game's name for the setup, as in "10 cats, 3×3". */
  readonly table: string;
  /** The date of a daily challenge, or null for all time. */
  readonly day: string | null;
}

export interface Table extends TableKey {
  readonly title: string;
  /** How many ranked games were played for it. */
  readonly games: number;
}

export interface Score {
  readonly value: number;
  /** With its unit, as in "12 turns". */
  readonly text: string;
}

/** A finished game. It is ranked if it has a score and no aids. */
export interface Entry extends TableKey {
  /** What `Storage.replay` takes. */
  readonly id: string;
  readonly title: string;
  readonly player: PlayerId;
  readonly name: string | null;
  /** Made printable and short; the replay has the real one. */
  readonly seed: string;
  readonly won: boolean;
  readonly score: Score | null;
  readonly aids: readonly Aid[];
  readonly steps: number;
  readonly at: number;
}

/** Where a game stands in one table, counted from 1. Of equal scores the earlier stands higher. */
export interface Placing {
  /** Among the player's own games. At 1 it is a new personal best. */
  readonly own: number;
  /** Where the player's best stands among everyone's. */
  readonly overall: number;
}

export interface Recorded {
  readonly entry: Entry;
  /** Null for an unranked game. */
  readonly allTime: Placing | null;
  /** Null unless it is a ranked daily challenge, played on its day. */
  readonly daily: Placing | null;
  readonly newBest: boolean;
}

/** A player's best in one table. */
export interface Best {
  readonly table: string;
  /** Aided or not. */
  readonly score: Score;
  readonly unaided: Score | null;
}

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

export interface GameStats {
  readonly game: string;
  readonly title: string;
  readonly games: number;
  /** Aided games count as games, and touch neither the wins nor their streak. */
  readonly wins: number;
  readonly winStreak: Streak;
  readonly bests: readonly Best[];
}

export interface Stats {
  readonly games: number;
  readonly wins: number;
  /** UTC days in a row with a finished game. It stays current until a whole day is missed. */
  readonly dayStreak: Streak;
  readonly byGame: readonly GameStats[];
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
  /** Plays a finished match again, stores what that yields, and removes its save. A repeated call adds nothing. */
  record(player: PlayerId, id: string, replay: Replay): Promise<Recorded | null>;

  /** The tables with entries: a day's or those of all time, and one player's or everyone's. */
  tables(filter?: { readonly player?: PlayerId; readonly day?: string }): Promise<readonly Table[]>;
  /** The tables of daily challenges that the player has entries in, the latest day first. */
  challenges(player: PlayerId, count: number): Promise<readonly Table[]>;
  /** Where the player's best stands among everyone's, counted from 1. */
  place(table: TableKey, player: PlayerId): Promise<number | null>;
  /** Best first: one player's games, or else the best game of each player. */
  top(table: TableKey, count: number, player?: PlayerId): Promise<readonly Entry[]>;
  bests(player: PlayerId, game: string): Promise<readonly Best[]>;
  replay(entryId: string): Promise<Replay | null>;
  /** The leading game of each of the most played tables. */
  highlights(count: number): Promise<readonly Entry[]>;
  /** Newest first, ranked or not. */
  recent(player: PlayerId, count: number): Promise<readonly Entry[]>;
  /** The player's last ranked scores in a table, oldest first. */
  history(player: PlayerId, table: TableKey, count: number): Promise<readonly number[]>;
  stats(player: PlayerId): Promise<Stats>;

  banStatus(player: PlayerId): Promise<'welcome' | 'banned' | 'unknown'>;
  /** A ban also hides the player from everyone's tables. Answers false if it failed, and is not tried again. */
  setBanStatus(player: PlayerId, status: 'welcome' | 'banned'): Promise<boolean>;
  /** Takes a name from all who bear it, for good. Answers how many did, or null if it failed. */
  removeName(name: string): Promise<number | null>;

  /** A listener that arrives during trouble is told at once. Returns the way to stop listening. */
  subscribe(listener: (event: StorageEvent) => void): () => void;
  /** Asks the database, and so opens it. */
  health(): Promise<Health>;
  /** Waits a bounded time for the writes in hand, and answers how many were left unwritten. */
  close(): Promise<number>;
}
