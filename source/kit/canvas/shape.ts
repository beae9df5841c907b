import { nearestDot, Plotter } from './plotter.js';

/** The dots in one word: seven cells' worth, which leaves room to shift them down by part of a cell. */
export const BAND = 28;
/** Columns added at a time. */
const SPARE = 2;

/**
 * Dots worked out once, about an origin, to be stamped on many frames. They are bits, so that a stamp goes a cell at a
 * time: a word holds a column's dots from the top down, for one band of rows. It grows to hold whatever is drawn.
 */
export class Shape extends Plotter {
  /** Band by band. The first and last columns stay empty, so that any column can be paired with either neighbour. */
  words: number[] = [];
  left = 0;
  top = -BAND / 2;
  columns = 0;
  bands = 1;

  dot(x: number, y: number): void {
    const across = nearestDot(x);
    const down = nearestDot(y);
    const { left, top } = this;
    if (across <= left || across >= left + this.columns - 1 || down < top || down >= top + this.bands * BAND)
      this.grow(across, down);
    const row = down - this.top;
    const at = ((row / BAND) | 0) * this.columns + across - this.left;
    this.words[at] = (this.words[at] ?? 0) | (1 << (row % BAND));
  }

  /** Keeps its memory, for a shape that is drawn again much as it was. */
  clear(): this {
    this.words.fill(0);
    return this;
  }

  private grow(x: number, y: number): void {
    const { words, left, top, columns, bands } = this;
    const band = Math.floor((y - top) / BAND);
    const above = Math.max(0, -band);
    this.left = Math.min(left, x - SPARE);
    this.top = top - above * BAND;
    this.columns = Math.max(left + columns, x + SPARE + 1) - this.left;
    this.bands = above + Math.max(bands, band + 1);
    this.words = Array(this.columns * this.bands).fill(0);
    for (let at = 0; at < words.length; at++) {
      const moved = (above + Math.floor(at / columns)) * this.columns + (at % columns) + left - this.left;
      this.words[moved] = words[at] ?? 0;
    }
  }
}
