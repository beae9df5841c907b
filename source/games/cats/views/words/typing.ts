import type { Look } from '../../../../kit/canvas/look.js';
import type { Square } from '../../engine/board.js';
import type { InputState } from '../play/input-state.js';
import { type Block, type Line, QUIET, STRONG, said } from './prose.js';

export const WARNING: Look = { tone: 'orange', bold: true };

/** The number prompt, or else why the last key made no move. `mayExit` is whether a number above `last` leaves the game. */
export function answerTo(input: InputState | null, last: Square, columns: number, mayExit = true): Block | null {
  if (typeof input?.typed !== 'string') {
    return input?.remark ? said(10, columns, [input.remark, input.remark.replace(/\. .*/, '.')], WARNING) : null;
  }
  const exits = mayExit && Number(input.typed) > last;
  const notes = exits
    ? [' too high: this will exit', ' too high: exits']
    : [' (a higher number exits)', ' (higher exits)'];
  const prompt: Line = [
    [`Square 1-${last}: `],
    [input.typed, exits ? WARNING : STRONG],
    ['_', { tone: 'yellow', bold: true }],
    [mayExit ? (notes[columns < 50 ? 1 : 0] ?? '') : '', exits ? WARNING : QUIET],
  ];
  return { weight: 10, lines: [prompt] };
}
