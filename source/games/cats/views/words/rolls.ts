import type { Hue } from '../../../../kit/canvas/tone.js';
import type { Square } from '../../engine/board.js';
import { type Roll, type Sign, signOf } from '../../engine/move-rule.js';
import { letterOf } from '../../engine/wording.js';
import { coatOf, GLASSES } from '../picture/animals.js';
import { QUIET, type Span } from './prose.js';

export const SIGN_HUES: Readonly<Record<Sign, Hue>> = { flee: 'red', come: 'green', jump: 'blue' };

const WORD_COLUMNS = 'flee'.length;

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
  const fits = (words: number, spaced: boolean) =>
    rolls.reduce(
      (sum, _, turn) => sum + gapBefore(turn, words, spaced).length + (turn < words ? WORD_COLUMNS : 1),
      0,
    ) <= columns;
  const words = [rolls.length, needed, 1].find((count) => fits(count, false)) ?? 0;
  const spaced = fits(words, true);
  const spans: Span[] = [];
  for (const [turn, sign] of rolls.map(signOf).entries()) {
    const look = turn < needed ? { tone: SIGN_HUES[sign], bold: turn === 0 } : QUIET;
    spans.push([gapBefore(turn, words, spaced), QUIET], [turn < words ? sign : sign.charAt(0), look]);
  }
  return spans;
}
