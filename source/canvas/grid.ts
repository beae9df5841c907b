import { BLANK, CHARACTER, cellOf, SPILL, type Style } from './cell.js';
import { characterWidth } from './width.js';

/** A screenful of cells, row by row. */
export class Grid {
  readonly cells: Int32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = new Int32Array(columns * rows).fill(BLANK);
  }

  /** Writes text from a column on, showing only what falls from `left` up to `right`. Returns the column after it. */
  write(column: number, row: number, text: string, style: Style, left = 0, right = this.columns): number {
    let at = column;
    for (const character of text) {
      const codePoint = character.codePointAt(0) ?? BLANK;
      const width = characterWidth(codePoint);
      if (width > 0 && at >= left && at + width <= right) {
        this.cells[row * this.columns + at] = cellOf(codePoint, style);
        if (width === 2) this.cells[row * this.columns + at + 1] = SPILL | style;
      }
      at += width;
    }
    return at;
  }

  /** The characters alone, a string per row. */
  lines(): string[] {
    return Array.from({ length: this.rows }, (_, row) => {
      const characters = this.cells.slice(row * this.columns, (row + 1) * this.columns).map((cell) => cell & CHARACTER);
      return String.fromCodePoint(...characters.filter((character) => character !== SPILL));
    });
  }
}
