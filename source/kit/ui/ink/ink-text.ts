import type { DOMElement } from 'ink';
import squashTextNodes from '../../../../node_modules/ink/build/squash-text-nodes.js';
import { BLANK, type Cell, CHARACTER, type Style } from '../../canvas/cell.js';
import { wrapCells } from '../../canvas/wrap.js';
import { isSpill, parseLine } from '../../terminal/ink-frame.js';

// Text is measured, wrapped, cut and drawn as the very cells that the compositor sends, so they cannot disagree.

type Line = readonly Cell[];

const isSpace = (cell: Cell = 0) => (cell & CHARACTER) === BLANK;
const ellipsisFor = (cell: Cell = BLANK) => (cell & ~CHARACTER) | '…'.charCodeAt(0);

/** As much of a line's start, or of its end, as fits in so many columns without halving a wide character. */
const head = (line: Line, columns: number) => line.slice(0, isSpill(line[columns]) ? columns - 1 : columns);
const tail = (line: Line, columns: number) =>
  line.slice(line.length - columns + (isSpill(line[line.length - columns]) ? 1 : 0));

function truncated(line: Line, columns: number, how: string): Line {
  if (columns < 1) return [];
  const space = columns - 1;
  const before = how === 'truncate-start' ? 0 : how === 'truncate-middle' ? columns >> 1 : space;
  return [...head(line, before), ellipsisFor(line[before]), ...tail(line, space - before)];
}

/** Each line of a `<Text>` that has so many columns, broken into as many as it needs. */
function paragraphsOf(node: DOMElement, columns: number, background: Style = 0): Line[][] {
  const text = squashTextNodes(node);
  if (text === '') return [];
  const how = node.style.textWrap ?? 'wrap';
  return text.split('\n').map((each, index) => {
    const line = parseLine(node.internal_transform?.(each, index) ?? each, background);
    if (line.length <= columns) return [line];
    if (how !== 'wrap') return [truncated(line, columns, how)];
    // A wide character cannot be shown in a single column.
    const space = Math.max(1, columns);
    return wrapCells(line, space).map((row) => (row.length > space ? [ellipsisFor(row[0])] : row));
  });
}

/** The lines to draw. One that carries on from a break starts at its first word. */
export function linesOf(node: DOMElement, columns: number, background: Style): Line[] {
  const fromFirstWord = (line: Line) =>
    line.slice(
      Math.max(
        0,
        line.findIndex((cell) => !isSpace(cell)),
      ),
    );
  return paragraphsOf(node, columns, background).flatMap(([first = [], ...rest]) => [
    first,
    ...rest.map(fromFirstWord),
  ]);
}

/** Answers Yoga, which offers NaN when there is no limit, and less than a column when it asks how far text can shrink. */
export function measureText(node: DOMElement, width: number): { width: number; height: number } {
  try {
    const lines = paragraphsOf(node, width >= 1 || width === 0 ? Math.floor(width) : Number.POSITIVE_INFINITY).flat();
    return { width: lines.reduce((widest, line) => Math.max(widest, line.length), 0), height: lines.length };
  } catch {
    // A throw through WebAssembly would leak the stack that all players share. Drawing this text throws it again.
    return { width: 0, height: 0 };
  }
}
