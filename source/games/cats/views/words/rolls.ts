import type { Hue } from '../../../../kit/canvas/tone.js';
import { type Roll, type Sign, signOf } from '../../engine/move-rule.js';
import { QUIET, type Span } from './prose.js';

export const SIGN_HUES: Readonly<Record<Sign, Hue>> = { flee: 'red', come: 'green', jump: 'blue' };

/** A word and the space before it. */
const WORD_COLUMNS = 5;

/** One cat's rolls, as words while there is room and then as initials. A bar follows the first `needed`, and the rest are faint. */
export function rollSpans(rolls: readonly Roll[], columns: number, needed = rolls.length): Span[] {
  const width = (words: number) => words * WORD_COLUMNS + (words < rolls.length ? 1 + rolls.length - words : 0);
  const words = rolls.filter((_, index) => width(index + 1) <= columns).length;
  const spaced = words * WORD_COLUMNS + 2 * (rolls.length - words) <= columns;
  return rolls.map(signOf).flatMap((sign, turn): Span[] => [
    [spaced || turn <= words ? (turn === needed ? '│' : ' ') : '', QUIET],
    [turn < words ? sign : sign.charAt(0), turn < needed ? { tone: SIGN_HUES[sign], bold: turn === 0 } : QUIET],
  ]);
}
