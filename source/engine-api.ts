// What `arcade-tui/engine` promises. Fields may be added, and none is ever changed or removed.
import type { GameOutcome } from './arcade/bots/game-outcome.js';
import type { modeTypes } from './games/mode-types.js';

export type { GameOutcome };

type ModeTypes = typeof modeTypes;

/** Each mode's `state`, `action`, `rules` and `options`, by its id. */
export interface Games extends ModeTypes {}

export type GameId = keyof Games;

export type StartOptions<Id extends GameId = GameId> = Games[Id]['options'] & {
  /** The same seed gives the same game. Without one, a new one is picked. */
  seed?: string;
  /** In a shared mode, how many seats are yours: 1 unless you say. Built-in bots take the others. */
  players?: number;
  /** Your seat, or the first of yours: 0 unless you say. */
  seat?: number;
  /** How strong the built-in bots are. */
  bots?: 'easy' | 'fair' | 'hard';
};

export interface LoadOptions {
  /** How many of the replay's steps to play: all, unless you say. */
  step?: number;
  /** How strong the built-in bots were. Without it, that is told from their moves. */
  bots?: 'easy' | 'fair' | 'hard';
}

/** One game in progress. */
export interface Game<Id extends GameId = GameId> {
  readonly id: Id;
  readonly seed: string;
  readonly rules: Games[Id]['rules'];
  /** The first seat that is yours. */
  readonly seat: number;
  /** How many seats are yours. */
  readonly seats: number;
  /** Turns or frames played. */
  readonly steps: number;
  /** What your first seat sees, as plain JSON. It is a new object after each step, and yours to keep. */
  readonly state: Games[Id]['state'];
  /** Your first seat's, once the game is over. */
  readonly outcome: GameOutcome | null;
  stateOf(seat: number): Games[Id]['state'];
  /**
   * Plays an action for each of your seats, and answers with the new state. In a game of turns a seat that is waiting
   * gives null, or the one to move gives its action alone. An illegal action throws, and changes nothing.
   */
  step(...actions: (Games[Id]['action'] | null)[]): Games[Id]['state'];
  /** A copy, with the same dice and the same built-in bots. Stepping either one never changes the other. */
  clone(): Game<Id>;
  /** The text of a replay file, finished or not. */
  replay(): string;
}
