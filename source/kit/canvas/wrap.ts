import { BLANK, type Cell, CHARACTER, SPILL } from './cell.js';
import { textWidth } from './width.js';

const is = (character: number, cell: Cell | undefined) => cell !== undefined && (cell & CHARACTER) === character;

/**
 * Breaks a line at spaces, and inside a word only if that is longer than a line. The breaks fall where stock Ink's do,
 * so that a screen has the same lines under either renderer. Like Ink's, the lines keep the spaces at their breaks.
 */
export function wrapCells(line: readonly Cell[], columns: number, trimsStarts = false): Cell[][] {
  let row: Cell[] = [];
  const rows = [row];
  const breakLine = () => {
    row = [];
    rows.push(row);
  };
  for (let start = 0, end = 0; start <= line.length; start = ++end) {
    while (end < line.length && !is(BLANK, line[end])) end++;
    if (start > 0) {
      if (row.length >= columns) breakLine();
      if (row.length > 0 || !trimsStarts) row.push(line[start - 1] ?? BLANK);
    }
    const length = end - start;
    // A word that must be broken anyway starts here, unless starting on the next line saves it a break.
    const savesBreak = Math.ceil(length / columns) < Math.ceil((row.length + length) / columns);
    if (length > 0 && savesBreak) breakLine();
    for (let at = start; at < end; at++) {
      const width = is(SPILL, line[at + 1]) ? 2 : 1;
      if (row.length > 0 && row.length + width > columns && !is(SPILL, line[at])) breakLine();
      row.push(line[at] ?? BLANK);
    }
  }
  return rows;
}

/** The same for text that a painter draws. The lines have no spaces at their ends. */
export function wrapText(text: string, columns: number): string[] {
  const letters = text.match(/.\p{M}*/gu) ?? [];
  // Each cell holds its letter's index, counted from above the codes that mean something to `wrapCells`.
  const cells = letters.flatMap((letter, index) =>
    letter === ' ' ? BLANK : textWidth(letter) > 1 ? [BLANK + 1 + index, SPILL] : BLANK + 1 + index,
  );
  return wrapCells(cells, Math.max(1, columns), true)
    .map((row) =>
      row
        .map((cell) => (cell === BLANK ? ' ' : (letters[cell - BLANK - 1] ?? '')))
        .join('')
        .trimEnd(),
    )
    .filter((line) => line !== '');
}
