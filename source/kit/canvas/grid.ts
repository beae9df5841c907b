import { BLANK, CHARACTER, cellOf, SPILL, type Style } from './cell.js';
import { cellText, withMark } from './marks.js';
import { characterWidth } from './width.js';

/** A screenful of cells, row by row. */
export class Grid {
  readonly cells: Int32Array;
  /** The same memory, to compare two cells at a time. With an odd number of cells, it has one more. */
  readonly pairs: Float64Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.pairs = new Float64Array((columns * rows + 1) >> 1);
    this.cells = new Int32Array(this.pairs.buffer, 0, columns * rows).fill(BLANK);
  }

  /** Writes text from a column on, showing only what falls from `left` up to `right`. Returns the column after it. */
  write(column: number, row: number, text: string, style: Style, left = 0, right = this.columns): number {
    let at = column;
    /** The index of the last character, if it was shown. */
    let last = -1;
    for (let unit = 0; unit < text.length; unit++) {
      const codePoint = text.codePointAt(unit) ?? BLANK;
      if (codePoint > 0xffff) unit++;
      const width = characterWidth(codePoint);
      if (width === 0) {
        if (last >= 0) this.cells[last] = withMark(this.cells[last] ?? BLANK, codePoint);
      } else if (at >= left && at + width <= right) {
        const index = row * this.columns + at;
        // Half of a wide character cannot be shown.
        if (this.spillsInto(index)) this.cells[index - 1] = BLANK;
        if (this.spillsInto(index + width)) this.cells[index + width] = BLANK;
        this.cells[index] = cellOf(codePoint, style);
        if (width === 2) this.cells[index + 1] = SPILL | style;
        last = index;
      } else last = -1;
      at += width;
    }
    return at;
  }

  private spillsInto(index: number): boolean {
    return index < this.cells.length && ((this.cells[index] ?? BLANK) & CHARACTER) === SPILL;
  }

  /** Each row's cells, as views of the same memory. */
  cellRows(): Int32Array[] {
    const { cells, columns, rows } = this;
    return Array.from({ length: rows }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
  }

  /** The characters alone, a string per row. */
  lines(): string[] {
    return Array.from({ length: this.rows }, (_, row) => {
      const characters = this.cells.slice(row * this.columns, (row + 1) * this.columns).map((cell) => cell & CHARACTER);
      return [...characters]
        .filter((character) => character !== SPILL)
        .map(cellText)
        .join('');
    });
  }
}
