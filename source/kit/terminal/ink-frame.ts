import {
  BACKGROUND,
  BACKGROUND_SHIFT,
  BLANK,
  BOLD,
  type Cell,
  CHARACTER,
  cellOf,
  INVERSE,
  SPILL,
  type Style,
  TONE,
  TONE_SHIFT,
} from '../canvas/cell.js';
import type { Grid } from '../canvas/grid.js';
import { withMark } from '../canvas/marks.js';
import { characterWidth } from '../canvas/width.js';

const ESC = 0x1b;
/** A change of style, with its first parameter and its third. */
const STYLE = /^\x1b\[(\d*)(?:;\d*(?:;(\d*)(?:;[\d;]*)?)?)?m/;

/** Ink knows only colours, so a tone travels through it as the 256-colour index of the tone's number. */
function restyled(style: Style, code: number, number: number): Style {
  switch (code) {
    case 0:
      return 0;
    case 1:
      return style | BOLD;
    case 22:
      return style & ~BOLD;
    case 7:
      return style | INVERSE;
    case 27:
      return style & ~INVERSE;
    case 38:
    case 39:
      return (style & ~TONE) | ((number << TONE_SHIFT) & TONE);
    case 48:
    case 49:
      return (style & ~BACKGROUND) | ((number << BACKGROUND_SHIFT) & BACKGROUND);
    default:
      return style;
  }
}

/**
 * A line of Ink's as a cell for each column, on `background` unless it names its own. Only characters and styles get
 * through: no other sequence can.
 */
export function parseLine(line: string, background: Style = 0): Cell[] {
  const cells: Cell[] = [];
  let style: Style = 0;
  for (let unit = 0; unit < line.length; unit++) {
    const codePoint = line.codePointAt(unit) ?? BLANK;
    const change = codePoint === ESC && STYLE.exec(line.slice(unit));
    if (change) {
      style = restyled(style, Number(change[1]), Number(change[2] ?? 0));
      unit += change[0].length - 1;
      continue;
    }
    if (codePoint > 0xffff) unit++;
    const backed = style & BACKGROUND ? style : style | background;
    const width = characterWidth(codePoint);
    if (width > 0) cells.push(cellOf(codePoint, backed));
    if (width > 1) cells.push(SPILL | backed);
    if (width === 0 && cells.length > 0) {
      const last = cells.length - (isSpill(cells.at(-1)) ? 2 : 1);
      cells[last] = withMark(cells[last] ?? BLANK, codePoint);
    }
  }
  return cells;
}

export const isSpill = (cell: Cell = BLANK): boolean => (cell & CHARACTER) === SPILL;

/** Writes what falls from `left` up to `right`. Half of a wide character, new or old, leaves only its background. */
export function putLine(
  line: readonly Cell[] | Int32Array,
  grid: Grid,
  column: number,
  row: number,
  left = 0,
  right = grid.columns,
) {
  const [from, to] = [Math.max(column, left), Math.min(column + line.length, right)];
  if (from >= to) return;
  const { cells } = grid;
  const start = row * grid.columns;
  const blank = (at: number) => {
    cells[start + at] = BLANK | ((cells[start + at] ?? 0) & BACKGROUND);
  };
  if (isSpill(cells[start + from])) blank(from - 1);
  if (isSpill(cells[start + to])) blank(to);
  cells.set(line.slice(from - column, to - column), start + from);
  if (isSpill(line[from - column])) blank(from);
  if (isSpill(line[to - column])) blank(to - 1);
}
