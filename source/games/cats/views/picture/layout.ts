import type { Area } from '../../../../canvas/surface.js';
import type { Size } from '../../../../terminal/port.js';
import { SMALLEST } from '../../../../ui/screen.js';
import type { Board } from '../../engine/board.js';
import type { CatsMode, CatsSetup } from '../../engine/setup.js';
import { Lawn, leastLawn } from './lawn.js';

const PANEL_COLUMNS = { least: 23, most: 40, share: 0.3 };
/** Kept clear at the right edge of the screen. */
const MARGIN_COLUMNS = 1;
/** A puzzle cannot be played without its turn, the head of its table and its rules, besides a row for each cat. */
const PUZZLE_PANEL_ROWS = 11;
/** Enough for all that the panel ever says. */
const ROOMY_PANEL_ROWS = 26;

const footerRows = (mode: CatsMode) => (mode === 'puzzle' ? 3 : 1);

export interface Layout {
  readonly lawn: Lawn;
  readonly panel: Area;
  readonly footer: Area;
}

/** The least terminal for a game, of which the screen's frame takes so many rows. */
export function needsOf(mode: CatsMode, { size, cats }: CatsSetup, frameRows: number): Size {
  const lawn = leastLawn(size);
  const rows = Math.max(lawn.rows, mode === 'puzzle' ? PUZZLE_PANEL_ROWS + cats : 0) + footerRows(mode) + frameRows;
  return {
    columns: Math.max(SMALLEST.columns, lawn.columns + 1 + PANEL_COLUMNS.least + MARGIN_COLUMNS),
    rows: Math.max(SMALLEST.rows, rows),
  };
}

/** The board, the panel to its right and the footer under both, together in the middle of the room. */
export function layOut(board: Board, mode: CatsMode, room: Size): Layout {
  const { least, most, share } = PANEL_COLUMNS;
  const rows = room.rows - footerRows(mode);
  const width = room.columns - MARGIN_COLUMNS;
  const wanted = Math.max(least, Math.min(most, Math.round(room.columns * share)));
  const { area } = new Lawn(board, { column: 0, row: 0, columns: width - wanted - 2, rows });
  const gap = Math.max(1, Math.min(2, width - area.columns - least));
  const columns = Math.min(most, width - area.columns - gap);
  const left = (room.columns - area.columns - gap - columns) >> 1;
  // On a short terminal the panel needs every row; on a tall one it keeps beside the board.
  const top = area.rows >= ROOMY_PANEL_ROWS ? area.row : 0;
  const height = top > 0 ? area.rows : rows;
  return {
    lawn: new Lawn(board, { ...area, column: left, row: top }),
    panel: { column: left + area.columns + gap, row: top, columns, rows: height },
    footer: { column: left + 1, row: top + height, columns: room.columns - left - 1, rows: footerRows(mode) },
  };
}
