import type { Square } from './board.js';
import type { CatMove, Roll } from './move-rule.js';
import type { Things } from './puzzle/things.js';
import type { CatsMode, Grade } from './setup.js';

export interface Position {
  /** Each cat's square. A cat keeps its index for the whole game. */
  readonly cats: readonly Square[];
  /** Null before the first turn. */
  readonly dog: Square | null;
}

/** The position that the player faced, and the square chosen for the dog. */
export interface PastTurn extends Position {
  readonly choice: Square;
}

export interface PuzzleSnapshot {
  /** The rolls still to come, as `rolls[turn][cat]`, the next turn first. When none are left, undo or restart. */
  readonly rolls: readonly (readonly Roll[])[];
  /** The rolls of the turns played, oldest first. */
  readonly spent: readonly (readonly Roll[])[];
  readonly things: Things;
  /** Turns in the shortest solution from the start. */
  readonly par: number;
  readonly grade: Grade;
  /** A level's name and its idea. */
  readonly lesson: string | null;
  /** For each of the latest moves made, whether it stands or was taken back. */
  readonly trail: readonly boolean[];
}

/** Costs are in hundredths of a turn. */
export interface RoundSnapshot {
  /** What the moves of each deal have cost, the present deal's last. */
  readonly costs: readonly number[];
  readonly moves: number;
  /** How many of them cost nothing. */
  readonly bestMoves: number;
  /** On the latest move. */
  readonly verdict: { readonly choice: Square; readonly best: Square; readonly cost: number } | null;
  /** How the last deal ended, until the first move of this one. */
  readonly finished: Pick<CatsSnapshot, 'cats' | 'dog' | 'moves' | 'turn'> | null;
}

/** What a view knows of a game, in every mode. */
export interface CatsSnapshot extends Position {
  readonly mode: CatsMode;
  readonly size: number;
  /** Turns played. An undo takes one back. */
  readonly turn: number;
  /** The squares that the dog may take now: none after a win, or once a puzzle's rolls have run out. */
  readonly legal: readonly Square[];
  /** How each cat came to its square, by the cat's index. Empty before the first turn, and after an undo or a restart. */
  readonly moves: readonly CatMove[];
  /** The latest turns, oldest first: all of them, up to `TURNS_REMEMBERED`. */
  readonly history: readonly PastTurn[];
  /** Null outside Puzzle. */
  readonly puzzle: PuzzleSnapshot | null;
  /** Only in a round, where all the rest is of the present deal. */
  readonly round?: RoundSnapshot;
}

/** A classic game can last millions of turns, and a snapshot must stay small. */
export const TURNS_REMEMBERED = 500;
