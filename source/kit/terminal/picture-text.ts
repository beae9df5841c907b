import { BLANK, type Cell, CHARACTER, type Style } from '../canvas/cell.js';
import { type GlyphSet, glyphOf } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { isSpill } from './ink-frame.js';
import type { Palette } from './palette.js';
import { style } from './sequences.js';

/** A row of cells as a line of text. With a palette it has its colours, and ends them. */
export function lineOfCells(cells: Int32Array, glyphs: GlyphSet, palette?: Palette): string {
  let line = '';
  let pen: Style | null = null;
  for (const cell of cells) {
    if (isSpill(cell)) continue;
    line += (palette?.change(pen, cell & ~CHARACTER) ?? '') + glyphOf(cell, glyphs);
    pen = cell & ~CHARACTER;
  }
  return palette && line ? line + style('0') : line;
}

/** A whole picture as text: one line for each row, without trailing spaces. */
export function pictureText(picture: Grid, glyphs: GlyphSet, palette?: Palette): string {
  const isInk = (cell: Cell) => (cell & CHARACTER) !== BLANK;
  return picture
    .cellRows()
    .map((row) => lineOfCells(row.subarray(0, row.findLastIndex(isInk) + 1), glyphs, palette))
    .join('\n');
}
