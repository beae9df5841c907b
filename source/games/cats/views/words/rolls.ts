import type { Hue } from '../../../../kit/canvas/tone.js';
import { type Roll, type Sign, signOf } from '../../engine/move-rule.js';
import { QUIET, type Span } from './prose.js';

export const SIGN_HUES: Readonly<Record<Sign, Hue>> = { flee: 'red', come: 'green', jump: 'blue' };

/**
 * One cat's rolls. The first `needed` are words if they all fit, and otherwise only the next one is; the rest are
 * initials. A bar follows the needed ones, and those after it are faint.
 */
export function rollSpans(rolls: readonly Roll[], columns: number, needed = rolls.length): Span[] {
  const gapBefore = (turn: number, words: number, spaced: boolean) =>
    turn === needed ? '│' : spaced || turn <= words ? ' ' : '';
  const spans = (words: number, spaced: boolean) =>
    rolls.map(signOf).flatMap((sign, turn): Span[] => [
      [gapBefore(turn, words, spaced), QUIET],
      [turn < words ? sign : sign.charAt(0), turn < needed ? { tone: SIGN_HUES[sign], bold: turn === 0 } : QUIET],
    ]);
  const ways = [rolls.length, needed, 1, 0].flatMap((words) => [spans(words, true), spans(words, false)]);
  return ways.find((way) => way.reduce((sum, [text]) => sum + text.length, 0) <= columns) ?? spans(0, false);
}
