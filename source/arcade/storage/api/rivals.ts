import type { Aid } from '../../../kit/rules/rules.js';
import type { Band } from '../../../kit/rules/spread.js';
import type { Entry, Score } from './scores.js';

/** A daily challenge that a player has a score for, aided or not. */
export interface PlayedDaily {
  readonly seed: string;
  readonly day: string;
  /** Of the first attempt that was finished. It is practice if an earlier one was given up. */
  readonly best: Score;
  readonly aids: readonly Aid[];
  readonly won: boolean;
  /** Whether it was done on its own day, and so counts for the streak. */
  readonly onItsDay: boolean;
}

/** Everyone's ranked results in one day's challenge. */
export interface DailyTable {
  readonly spread: readonly Band[];
  readonly leader: Entry | null;
  /** Of the player who asks. */
  readonly place: number | null;
}

export interface Dailies {
  readonly game: string;

  /** The latest day first. */
  readonly played: readonly PlayedDaily[];
}
