import type { Replay } from '../../../kit/rules/replay/replay.js';
import type { Aid } from '../../../kit/rules/rules.js';
import type { PlayerId } from './players.js';

export interface TableKey {
  readonly game: string;
  /** The game's key for the setup, as in "10 cats, 3×3". */
  readonly table: string;
  /** The date of a daily challenge, or null for all time. */
  readonly day: string | null;
}

export interface Table extends TableKey {
  readonly title: string;
  /** What to show for `table`. */
  readonly tableName: string;
  /** How many ranked games were played for it. */
  readonly games: number;
}

export interface Score {
  readonly value: number;
  /** With its unit, as in "12 turns". */
  readonly text: string;
}

/** A finished game. It is ranked if it has a score and no aids, and was not shared. */
export interface Entry extends TableKey {
  /** What `Storage.replay` takes. */
  readonly id: string;
  readonly title: string;
  readonly tableName: string;
  readonly player: PlayerId;
  readonly name: string | null;
  /** Made printable and short; the replay has the real one. */
  readonly seed: string;
  readonly won: boolean;
  readonly score: Score | null;
  /** As in "wave 7". */
  readonly detail: string | null;
  /** Only in a shared mode. A round that did not count, such as one cut short, has no place. */
  readonly shared: { readonly place: number | null; readonly of: number; readonly isCrew: boolean } | null;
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
  /** How many games `own` is out of, and how many players `overall` is. */
  readonly games: number;
  readonly players: number;
  /** The player's own game that stands just above this one. */
  readonly ownAbove: Entry | null;
  /** The other player's game that stands just above the player's best. */
  readonly above: Entry | null;
}

export interface Recorded {
  readonly entry: Entry;
  /** Null for an unranked game. */
  readonly allTime: Placing | null;
  /** Null unless it is a ranked daily challenge, played on its day. */
  readonly daily: Placing | null;
  readonly newBest: boolean;
  /** The score that cannot be beaten, in a mode that has one. */
  readonly perfect?: number;
}

/** A player's best in one table. */
export interface Best {
  readonly table: string;
  readonly tableName: string;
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
  readonly aidedWins: number;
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

/** One try at a game, under the id of its match. */
export interface Attempt extends Pick<Replay, 'game' | 'rules' | 'seed' | 'setup'> {
  readonly id: string;
}

/** What decides who may see a replay. */
export interface ReplayOwners {
  readonly players: readonly PlayerId[];
  /** Whether it is for those players alone. */
  readonly isPrivate: boolean;
  /** Whether it shows how to solve its deal. */
  readonly isAnswer: boolean;
}
