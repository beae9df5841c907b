import type { Score, Streak } from './scores.js';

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
