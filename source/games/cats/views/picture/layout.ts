import type { Area } from '../../../../kit/canvas/surface.js';
import type { Size } from '../../../../kit/terminal/port.js';
import { SMALLEST } from '../../../../kit/ui/screen.js';
import type { Board } from '../../engine/board.js';
import type { CatsMode, CatsSetup } from '../../engine/setup.js';
import { Lawn, leastLawn } from './lawn.js';

const PANEL_COLUMNS = { least: 14, usual: 23, most: 40, share: 0.3 };
/** Kept clear at the right edge of the screen, where there is one to spare. */
const MARGIN_COLUMNS = 1;
/** Enough for all that the panel ever says. */
const ROOMY_PANEL_ROWS = 26;
/** In fewer rows than this, the words stand in two columns beside the board if they can. */
const LOW_ROWS = 16;
/** In fewer columns than this, the footer's sentences take two lines. */
const NARROW_COLUMNS = 70;
/** The least rows for a board over its panel, for that panel, and for what it says above a table. */
const UPRIGHT = { lawnRows: 16, panelRows: 12, headRows: 6 };

const LARGEST: Size = { columns: 220, rows: 60 };

const FOOTER_ROWS = { puzzle: { least: 2, usual: 3, narrow: 4 }, dice: { least: 1, usual: 1, narrow: 3 } };

const footerOf = (mode: CatsMode) => FOOTER_ROWS[mode === 'puzzle' ? 'puzzle' : 'dice'];
/** A puzzle cannot be played without its table, which has a head and a row for each cat. */
const tableRows = (mode: CatsMode, cats: number) => (mode === 'puzzle' ? cats + 1 : 0);

export interface BoardLayout {
  readonly lawn: Lawn;
  /** Of one width. What the first has no room for goes in the second. */
  readonly panels: readonly [Area] | readonly [Area, Area];
  readonly footer: Area;
}

/** The least terminal for a game, of which the screen's frame takes so many rows. */
export function needsOf(mode: CatsMode, { size, cats }: CatsSetup, frameRows: number): Size {
  const lawn = leastLawn(size);
  return {
    columns: Math.max(SMALLEST.columns, lawn.columns + 1 + PANEL_COLUMNS.least),
    rows: Math.max(SMALLEST.rows, Math.max(lawn.rows, tableRows(mode, cats)) + footerOf(mode).least + frameRows),
  };
}

/** A larger picture is no easier to read, and one frame of it would keep a server's other players waiting. */
export function pictureIn({ columns, rows }: Size): Size {
  return { columns: Math.min(columns, LARGEST.columns), rows: Math.min(rows, LARGEST.rows) };
}

export function layOut(board: Board, mode: CatsMode, space: Size, cats: number): BoardLayout {
  const unusual = space.rows < LOW_ROWS ? abreast(board, mode, space, cats) : upright(board, mode, space, cats);
  return unusual ?? stacked(board, mode, space, cats);
}

/** For a phone: the board across the whole width, with the panel and the footer under it. Null for any other shape of screen. */
function upright(board: Board, mode: CatsMode, space: Size, cats: number): BoardLayout | null {
  const footerRows = footerOf(mode).narrow;
  const rows = space.rows - footerRows - Math.max(UPRIGHT.panelRows, tableRows(mode, cats) + UPRIGHT.headRows);
  if (space.columns >= NARROW_COLUMNS || rows < Math.max(UPRIGHT.lawnRows, leastLawn(board.size).rows)) return null;
  const { area } = new Lawn(board, {
    column: 0,
    row: 0,
    columns: space.columns,
    rows: Math.min(rows, space.columns >> 1),
  });
  const across = { column: 1, columns: space.columns - 2 };
  return {
    lawn: new Lawn(board, { ...area, row: 0 }),
    panels: [{ ...across, row: area.rows, rows: space.rows - area.rows - footerRows }],
    footer: { ...across, row: space.rows - footerRows, rows: footerRows },
  };
}

/** The board, the panel to its right and the footer under both, together in the middle of `space`. */
function stacked(board: Board, mode: CatsMode, space: Size, cats: number): BoardLayout {
  const { usual, most, share } = PANEL_COLUMNS;
  const smallest = leastLawn(board.size);
  const wish = footerOf(mode)[space.columns < NARROW_COLUMNS ? 'narrow' : 'usual'];
  const rows = Math.max(space.rows - wish, smallest.rows, tableRows(mode, cats));
  const width = space.columns - (space.columns > smallest.columns + 1 + usual ? MARGIN_COLUMNS : 0);
  const wanted = Math.max(usual, Math.min(most, Math.round(space.columns * share)));
  const { area } = new Lawn(board, { column: 0, row: 0, columns: width - wanted - 2, rows });
  const gap = Math.max(1, Math.min(2, width - area.columns - usual));
  const columns = Math.min(most, width - area.columns - gap);
  const left = (space.columns - area.columns - gap - columns) >> 1;
  // On a short terminal the panel needs every row; on a tall one it keeps beside the board.
  const top = area.rows >= ROOMY_PANEL_ROWS ? area.row : 0;
  const height = top > 0 ? area.rows : rows;
  return {
    lawn: new Lawn(board, { ...area, column: left, row: top }),
    panels: [{ column: left + area.columns + gap, row: top, columns, rows: height }],
    footer: { column: left + 1, row: top + height, columns: space.columns - left - 1, rows: space.rows - top - height },
  };
}

/** The board at its full height, and to its right two panels over the footer. Null if they do not fit. */
function abreast(board: Board, mode: CatsMode, space: Size, cats: number): BoardLayout | null {
  const { area } = new Lawn(board, { column: 0, row: 0, ...space });
  const column = area.columns + 3;
  const words = space.columns - column - MARGIN_COLUMNS;
  const columns = Math.min(PANEL_COLUMNS.most, (words - 2) >> 1);
  if (columns < PANEL_COLUMNS.usual) return null;
  const rows = Math.max(space.rows - Math.max(2, footerOf(mode).usual), tableRows(mode, cats));
  return {
    lawn: new Lawn(board, { ...area, column: 1 }),
    panels: [
      { column, row: 0, columns, rows },
      { column: column + columns + 2, row: 0, columns, rows },
    ],
    footer: { column, row: rows, columns: words, rows: space.rows - rows },
  };
}
