import { createStore } from 'zustand/vanilla';
import type { Board, Square } from '../../engine/board.js';
import { type InputState, NO_INPUT } from './input-state.js';

export const MAX_TYPED = 6;

/** Turns what the player means into commands, or into a reason why not. It knows no keys, except by their names. */
export abstract class BoardController {
  readonly input = createStore<InputState>(() => NO_INPUT);

  constructor(readonly board: Board) {}

  /** Hears of anything that changes the picture. */
  abstract readonly subscribe: (listener: () => void) => () => void;

  /** Takes a square's number, however it was given. */
  abstract place(number: string): 'exit' | undefined;

  /** Where a selection starts. */
  protected abstract get origin(): Square;

  protected get selected(): Square | null {
    return this.input.getState().cursor;
  }

  /** Moves to the selected square, or starts a selection if there is none. */
  confirm(): 'selecting' | undefined {
    if (this.selected !== null) return void this.place(String(this.selected));
    this.select(this.origin);
    return 'selecting';
  }

  click(square: Square): void {
    this.place(String(square));
  }

  /** A finger cannot point without pressing, so its first tap only shows what a move would do. */
  tap(square: Square): void {
    if (this.input.getState().cursor === square) this.click(square);
    else this.select(square);
  }

  select(cursor: Square | null): void {
    if (cursor !== this.input.getState().cursor) this.input.setState({ cursor, remark: null });
  }

  nudge(across: number, up: number, from = this.selected ?? this.origin): void {
    const { board } = this;
    this.select(board.at(board.column(from) + across, board.row(from) + up) ?? from);
  }

  type(text: string | null): void {
    this.input.setState({ typed: text?.slice(0, MAX_TYPED) ?? null, remark: null });
  }

  /** Closes the prompt, or else puts the pencil away. */
  cancel(): void {
    if (this.input.getState().typed !== null) this.type(null);
    else this.input.setState({ pencil: null, remark: null, cursor: null });
  }

  /** Gives a warning. Asking again while that stands is the answer. */
  protected isSure(warning: string): boolean {
    const warned = this.input.getState().remark === warning;
    this.input.setState({ remark: warned ? null : warning });
    return warned;
  }
}
