import type { Area } from '../../../../kit/canvas/surface.js';
import type { Size } from '../../../../kit/terminal/port.js';
import type { Board, Square } from '../../engine/board.js';

/** The least inside of a square: one face, or a count. */
const LEAST: Size = { columns: 5, rows: 1 };
/** Cells are about twice as tall as wide. Squares may stretch this far before the spare room is left empty. */
const COLUMNS_PER_ROW = { least: 1.5, most: 3.2 };

export function leastLawn(size: number): Size {
  return { columns: size * (LEAST.columns + 1) + 1, rows: size * (LEAST.rows + 1) + 1 };
}

/** Where a board's squares lie on a canvas. Neighbours share the rail between them. */
export class Lawn {
  readonly area: Area;
  /** From one rail to the next. */
  private readonly pitch: Size;

  /** As large as fits, in the middle of `space`. */
  constructor(
    readonly board: Board,
    space: Area,
  ) {
    const { size } = board;
    const across = Math.max(LEAST.columns + 1, Math.floor((space.columns - 1) / size));
    const down = Math.max(LEAST.rows + 1, Math.floor((space.rows - 1) / size));
    this.pitch = {
      columns: Math.min(across, Math.floor(down * COLUMNS_PER_ROW.most)),
      rows: Math.min(down, Math.floor(across / COLUMNS_PER_ROW.least)),
    };
    const [columns, rows] = [this.pitch.columns * size + 1, this.pitch.rows * size + 1];
    this.area = {
      column: space.column + Math.max(0, (space.columns - columns) >> 1),
      row: space.row + Math.max(0, (space.rows - rows) >> 1),
      columns,
      rows,
    };
  }

  inside(square: Square): Area {
    const { board, area, pitch } = this;
    return {
      column: area.column + board.column(square) * pitch.columns + 1,
      row: area.row + (board.size - 1 - board.row(square)) * pitch.rows + 1,
      columns: pitch.columns - 1,
      rows: pitch.rows - 1,
    };
  }

  isRail(column: number, row: number): boolean {
    return (column - this.area.column) % this.pitch.columns === 0 || (row - this.area.row) % this.pitch.rows === 0;
  }

  /** A square owns the rail above it, which bears its number, and the one to its left. */
  squareAt(column: number, row: number): Square | null {
    const { board, area, pitch } = this;
    const down = Math.floor((row - area.row) / pitch.rows);
    return board.at(Math.floor((column - area.column) / pitch.columns), board.size - 1 - down);
  }
}
