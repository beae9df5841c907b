import type { Square } from '../engine/board.js';

/** What the player is doing between moves. None of it is part of the game. */
export interface Hand {
  /** Null until an arrow or the mouse selects a square. */
  readonly cursor: Square | null;
  /** The text at the number prompt, or null while that is closed. */
  readonly typed: string | null;
  /** Why the last key made no move. */
  readonly remark: string | null;
  readonly coaching: boolean;
}

export const EMPTY_HAND: Hand = { cursor: null, typed: null, remark: null, coaching: false };

/** `idle` is for a viewer, and for a player whose terminal is too small to show the game. */
export type Phase = 'idle' | 'playing' | 'typing' | 'won';
