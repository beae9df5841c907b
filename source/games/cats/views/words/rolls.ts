import type { Hue } from '../../../../kit/canvas/tone.js';
import { type Roll, type Sign, signOf } from '../../engine/move-rule.js';
import { QUIET, type Span } from './prose.js';

export const SIGN_HUES: Readonly<Record<Sign, Hue>> = { flee: 'red', come: 'green', jump: 'blue' };

/** A word and the space before it. */
const WORD_COLUMNS = 5;

/** One cat's rolls, as words while there is room and then as initials. Those after the first `needed` are faint. */
export function rollSpans(rolls: readonly Roll[], columns: number, needed = rolls.length): Span[] {
  const leavesRoom = (words: number) =>
    words * WORD_COLUMNS + (words < rolls.length ? 1 + rolls.length - words : 0) <= columns;
  const words = rolls.filter((_, index) => leavesRoom(index + 1)).length;
  const spaced = words * WORD_COLUMNS + 2 * (rolls.length - words) <= columns;
  return rolls.map(signOf).map((sign, turn) => {
    const text = turn < words ? ` ${sign}` : `${spaced || turn === words ? ' ' : ''}${sign[0]}`;
    return [text, turn < needed ? { tone: SIGN_HUES[sign], bold: turn === 0 } : QUIET];
  });
}
