import { turnMode } from '../../../source/kit/game/simple-modes.js';
import type { Side } from '../../../source/kit/rules/turns.js';

export interface Board {
  /** Whose mark is on each square. Square 1 comes first, and is at the bottom left, as on a keypad. */
  readonly marks: readonly (Side | null)[];
}

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

export const classic = turnMode({
  id: 'noughts/classic',
  title: 'Noughts and Crosses',
  start: (): Board => ({ marks: Array(9).fill(null) }),
  legal: ({ marks }) => marks.flatMap((mark, index) => (mark === null ? index + 1 : [])),
  play: ({ marks }, square, side) => ({ marks: marks.with(square - 1, side) }),
  winner: ({ marks }) =>
    ([0, 1] as const).find((side) => LINES.some((line) => line.every((index) => marks[index] === side))) ?? null,
});
