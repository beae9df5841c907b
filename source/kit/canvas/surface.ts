import { BACKGROUND, BLANK, BRAILLE, CHARACTER, isBraille, TONE_SHIFT, toneOf } from './cell.js';
import type { Grid } from './grid.js';
import { type Look, styleOf } from './look.js';
import { nearestDot, Plotter } from './plotter.js';
import { BAND, type Shape } from './shape.js';
import { isDecoration, type Tone, toneNumber } from './tone.js';
import { textWidth } from './width.js';

/** A rectangle of cells. */
export interface Area {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** The braille pattern for a cell's two columns of dots, each as four bits from the top down. */
const patternOf = (left: number, right: number) =>
  (left & 7) | ((right & 7) << 3) | ((left & 8) << 3) | ((right & 8) << 4);

const wrapped = (place: number, size: number) => place - size * (Math.floor(place / size) | 0);

/** A part of a grid to draw on: text by the cell, and lines by the dot, of which a cell has 2×4, about square. */
export class Surface extends Plotter {
  readonly columns: number;
  readonly rows: number;
  /** In dots. */
  readonly width: number;
  readonly height: number;
  /** The index of its first cell in the grid. */
  private readonly corner: number;
  private readonly cells: Int32Array;
  private readonly stride: number;
  private penStyle = 0;
  private penDecorates = false;

  constructor(
    private readonly grid: Grid,
    private readonly area: Area = { column: 0, row: 0, columns: grid.columns, rows: grid.rows },
    private readonly edges: 'clip' | 'wrap' = 'clip',
  ) {
    super();
    this.columns = Math.max(0, Math.min(area.columns, grid.columns - area.column));
    this.rows = Math.max(0, Math.min(area.rows, grid.rows - area.row));
    this.width = this.columns * 2;
    this.height = this.rows * 4;
    this.corner = area.row * grid.columns + area.column;
    this.cells = grid.cells;
    this.stride = grid.columns;
  }

  /** A surface within this one. With `wrap`, a dot past one edge comes in at the other. */
  part({ column, row, columns, rows }: Area, edges: 'clip' | 'wrap' = 'clip'): Surface {
    const area = {
      column: this.area.column + column,
      row: this.area.row + row,
      columns: Math.min(columns, this.columns - column),
      rows: Math.min(rows, this.rows - row),
    };
    return new Surface(this.grid, area, edges);
  }

  /** Sets the tone of the dots that follow. */
  pen(tone: Tone): this {
    const number = toneNumber(tone);
    this.penStyle = number << TONE_SHIFT;
    this.penDecorates = isDecoration(number);
    return this;
  }

  dot(atX: number, atY: number): void {
    const x = nearestDot(atX);
    const y = nearestDot(atY);
    const bit = 1 << (y & 3);
    this.plot(x >> 1, y >> 2, x & 1 ? patternOf(0, bit) : patternOf(bit, 0));
  }

  /** Draws a shape with its origin at a dot. */
  stamp({ words, left, top, columns, bands }: Shape, atX: number, atY: number): void {
    const x = nearestDot(atX) + left;
    const y = nearestDot(atY) + top;
    for (let band = 0; band < bands; band++) {
      for (let column = x & 1; column < columns - 1; column += 2) {
        let west = (words[band * columns + column] ?? 0) << (y & 3);
        let east = (words[band * columns + column + 1] ?? 0) << (y & 3);
        for (let row = (y + band * BAND) >> 2; (west | east) !== 0; row++, west >>= 4, east >>= 4) {
          if ((west | east) & 15) this.plot((x + column) >> 1, row, patternOf(west, east));
        }
      }
    }
  }

  /** Takes every cell from a grid of this surface's size. */
  copy({ cells, columns, rows }: Grid): void {
    const { corner, stride } = this;
    // Just after a resize, a surface may be where the grid no longer is.
    if (cells.length === 0 || corner < 0) return;
    if (columns === stride || rows === 1) this.cells.set(cells, corner);
    else {
      for (let row = 0; row < rows; row++)
        this.cells.set(cells.subarray(row * columns, (row + 1) * columns), corner + row * stride);
    }
  }

  /** Writes over whatever is there, and returns the column after the text. */
  text(column: number, row: number, text: string, look: Look = {}): number {
    if (row < 0 || row >= this.rows) return column + textWidth(text);
    const left = this.area.column;
    return this.grid.write(left + column, this.area.row + row, text, styleOf(look), left, left + this.columns) - left;
  }

  /** Whether so many cells of a row are on the surface and hold nothing but dots of decoration. */
  isClear(column: number, row: number, columns: number): boolean {
    if (row < 0 || row >= this.rows || column < 0 || column + columns > this.columns) return false;
    const start = this.corner + row * this.stride + column;
    for (let index = start; index < start + columns; index++) {
      const cell = this.cells[index] ?? BLANK;
      if ((cell & CHARACTER) !== BLANK && !(isBraille(cell) && isDecoration(toneOf(cell)))) return false;
    }
    return true;
  }

  centredText(row: number, text: string, look: Look = {}): void {
    this.text((this.columns - textWidth(text)) >> 1, row, text, look);
  }

  /** Blanks the whole surface to a background. */
  fill(on: Tone): void {
    const cell = BLANK | styleOf({ on });
    for (let row = 0; row < this.rows; row++) {
      const start = this.corner + row * this.stride;
      this.cells.fill(cell, start, start + this.columns);
    }
  }

  /** Draws a box in the outermost cells. */
  border(look: Look): void {
    if (this.columns < 2 || this.rows < 2) return;
    const { cells } = this;
    const style = styleOf(look);
    const [across, down] = ['─'.charCodeAt(0) | style, '│'.charCodeAt(0) | style];
    for (let row = 0; row < this.rows; row++) {
      const first = this.corner + row * this.stride;
      const last = first + this.columns - 1;
      const corners = row === 0 ? '╭╮' : row === this.rows - 1 ? '╰╯' : null;
      if (corners) cells.fill(across, first, last);
      cells[first] = corners ? corners.charCodeAt(0) | style : down;
      cells[last] = corners ? corners.charCodeAt(1) | style : down;
    }
  }

  /** A cell has one tone. Where two meet, decoration gives way to anything else; among equals the last wins. */
  private plot(atColumn: number, atRow: number, pattern: number): void {
    const { columns, rows, cells } = this;
    let column = atColumn;
    let row = atRow;
    if (column < 0 || column >= columns || row < 0 || row >= rows) {
      if (this.edges === 'clip' || columns === 0 || rows === 0) return;
      column = wrapped(column, columns);
      row = wrapped(row, rows);
    }
    const index = this.corner + row * this.stride + column;
    const cell = cells[index] ?? BLANK;
    let dots = pattern;
    if ((cell & CHARACTER) !== BLANK) {
      const decorates = isDecoration(toneOf(cell));
      if (this.penDecorates && !(decorates && isBraille(cell))) return;
      if (this.penDecorates === decorates && isBraille(cell)) dots |= cell & 0xff;
    }
    cells[index] = (cell & BACKGROUND) | this.penStyle | BRAILLE | dots;
  }
}
