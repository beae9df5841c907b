import type { Square } from '../../engine/board.js';

/** What the player is doing between moves. None of it is part of the game. */
export interface InputState {
  /** Null until an arrow or the mouse selects a square. */
  readonly cursor: Square | null;
  /** The text at the number prompt, or null while that is closed. */
  readonly typed: string | null;
  /** Why the last key made no move. */
  readonly remark: string | null;
  /** How often help was asked for in this position. In a game of dice, 1 while the coach is on. */
  readonly asked: number;
  /** In a puzzle, the moves that are drawn but not played, or null while the pencil is put away. */
  readonly pencil: readonly Square[] | null;
}

export const NO_INPUT: InputState = { cursor: null, typed: null, remark: null, asked: 0, pencil: null };

/** `idle` is for a viewer, and for a player whose terminal is too small to show the game. */
export type Phase = 'idle' | 'playing' | 'typing' | 'won';
