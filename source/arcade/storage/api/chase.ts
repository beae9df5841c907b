import type { Replay } from '../../../kit/rules/replay/replay.js';
import type { PlayerId } from './players.js';
import type { Entry, Score, Streak, TableKey } from './scores.js';

/** A daily challenge that a player has a score for, aided or not. */
export interface PlayedDaily {
  readonly seed: string;
  readonly day: string;
  readonly best: Score;
  readonly won: boolean;
  /** Whether it was done on its own day, and so counts for the streak. */
  readonly onItsDay: boolean;
}

export interface Dailies {
  readonly game: string;
  readonly doneToday: boolean;
  /** Days in a row with any of the mode's dailies done. It stays current until a whole day is missed. */
  readonly streak: Streak;
  /** The latest day first. */
  readonly played: readonly PlayedDaily[];
}

/** What gives a player someone, or something, to come back for. */
export interface Chase {
  /** For a status line, best first: the table's leaders, those just above the player, and the player's own best games. */
  toBeat(table: TableKey, player: PlayerId): Promise<readonly Entry[]>;
  /** The games with which others have passed the player since this was last asked, newest first. Ask once a visit. */
  passedBy(player: PlayerId): Promise<readonly Entry[]>;
  /** For each mode in which the player has done one. */
  dailies(player: PlayerId): Promise<readonly Dailies[]>;
  /** Of the player's best ranked game in a table. */
  bestReplay(table: TableKey, player: PlayerId): Promise<Replay | null>;
}
