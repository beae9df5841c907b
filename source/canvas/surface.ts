import { BACKGROUND, BLANK, BRAILLE, CHARACTER, isBraille, type Look, styleOf, TONE_SHIFT, toneOf } from './cell.js';
import type { Grid } from './grid.js';
import { nearestDot, Plotter, type Shape } from './plotter.js';
import { isDecoration, type Tone, toneNumber } from './tone.js';
import { textWidth } from './width.js';

/** A rectangle of cells. */
export interface Area {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** The bit of a braille pattern for each of a cell's 2×4 dots, row by row. */
const DOT_BITS = Uint8Array.of(0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80);

/** How many times over a dot may be before a wrapping surface's start, and still come in. */
const WRAPS = 16;

/** A part of a grid to draw on: text by the cell, and lines by the dot, of which a cell has 2×4, about square. */
export class Surface extends Plotter {
  readonly columns: number;
  readonly rows: number;
  /** In dots. */
  readonly width: number;
  readonly height: number;
  /** The index of its first cell in the grid. */
  private readonly corner: number;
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

  dot(x: number, y: number): void {
    this.plot(nearestDot(x), nearestDot(y));
  }

  /** Draws a shape with its origin at a dot. */
  stamp({ dots, length }: Shape, atX: number, atY: number): void {
    const x = nearestDot(atX);
    const y = nearestDot(atY);
    for (let at = 0; at < length; at += 2) this.plot(x + (dots[at] ?? 0), y + (dots[at + 1] ?? 0));
  }

  /** Sets cells from the `marks` of a grid of this surface's size. */
  copy(marks: Int32Array): void {
    const { cells, columns } = this.grid;
    const { corner } = this;
    for (let at = 0; at < marks.length; at += 3) {
      cells[corner + (marks[at + 1] ?? 0) * columns + (marks[at] ?? 0)] = marks[at + 2] ?? BLANK;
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
    const start = (this.area.row + row) * this.grid.columns + this.area.column + column;
    for (let index = start; index < start + columns; index++) {
      const cell = this.grid.cells[index] ?? BLANK;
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
      const start = (this.area.row + row) * this.grid.columns + this.area.column;
      this.grid.cells.fill(cell, start, start + this.columns);
    }
  }

  /** Draws a box in the outermost cells. */
  border(look: Look): void {
    if (this.columns < 2 || this.rows < 2) return;
    const { cells, columns } = this.grid;
    const style = styleOf(look);
    const [across, down] = ['─'.charCodeAt(0) | style, '│'.charCodeAt(0) | style];
    for (let row = 0; row < this.rows; row++) {
      const first = (this.area.row + row) * columns + this.area.column;
      const last = first + this.columns - 1;
      const corners = row === 0 ? '╭╮' : row === this.rows - 1 ? '╰╯' : null;
      if (corners) cells.fill(across, first, last);
      cells[first] = corners ? corners.charCodeAt(0) | style : down;
      cells[last] = corners ? corners.charCodeAt(1) | style : down;
    }
  }

  /** A cell has one tone. Where two meet, decoration gives way to anything else; among equals the last wins. */
  private plot(atX: number, atY: number): void {
    const { width, height } = this;
    let x = atX;
    let y = atY;
    // Few dots are off the surface, and the remainders are the dearest part of plotting one.
    if (x < 0 || x >= width || y < 0 || y >= height) {
      if (this.edges === 'clip') return;
      x = (x + WRAPS * width) % width;
      y = (y + WRAPS * height) % height;
      if (!(x >= 0 && y >= 0)) return;
    }
    const { cells, columns } = this.grid;
    const index = this.corner + (y >> 2) * columns + (x >> 1);
    const cell = cells[index] ?? BLANK;
    let dots: number = DOT_BITS[((y & 3) << 1) | (x & 1)] ?? 0;
    if ((cell & CHARACTER) !== BLANK) {
      const decorates = isDecoration(toneOf(cell));
      if (this.penDecorates && !(decorates && isBraille(cell))) return;
      if (this.penDecorates === decorates && isBraille(cell)) dots |= cell & 0xff;
    }
    cells[index] = (cell & BACKGROUND) | this.penStyle | BRAILLE | dots;
  }
}
