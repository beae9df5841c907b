import type { Hue } from '../../../../kit/canvas/tone.js';
import type { Square } from '../../engine/board.js';
import { type Roll, type Sign, signOf } from '../../engine/move-rule.js';
import { letterOf } from '../../engine/wording.js';
import { coatOf, GLASSES } from '../picture/animals.js';
import { QUIET, type Span } from './prose.js';

export const SIGN_HUES: Readonly<Record<Sign, Hue>> = { flee: 'red', come: 'green', jump: 'blue' };

/** A cat's letter and, where `columns` has room for it, its square. */
export function rowHead(cat: number, square: Square, columns: number, contrary = false): Span[] {
  const side = columns < 3 ? '' : contrary ? GLASSES : ' ';
  const letter: Span = [`${side}${letterOf(cat)}${side}`, { tone: coatOf(cat), inverse: true, bold: true }];
  return side ? [letter, [String(square).padStart(columns - 3)]] : [letter];
}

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
