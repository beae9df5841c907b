import { BACKGROUND, BLANK, type Cell, CHARACTER, INVERSE, isBraille, SPILL, type Style } from '../canvas/cell.js';
import { type GlyphSet, glyphOf } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import type { Palette } from './palette.js';
import { CLEAR, DOWN, moveLeft, moveRight, moveTo } from './sequences.js';

const UNKNOWN = -1;

/** Whether a space written in this style is a blank cell. */
const blanks = (style: Style) => (style & (BACKGROUND | INVERSE)) === 0;

/**
 * Remembers what a terminal shows, and spells the shortest way it knows from there to the next frame.
 * This runs for every frame of every player, so it works on typed arrays by index.
 */
export class Differ {
  private readonly shown: Int32Array;
  private fresh = true;
  private style: Style | null = null;
  private cursor = UNKNOWN;

  constructor(
    private readonly columns: number,
    rows: number,
    private readonly palette: Palette,
    private readonly glyphs: GlyphSet,
  ) {
    this.shown = new Int32Array(columns * rows).fill(palette.paintsPaper ? UNKNOWN : BLANK);
  }

  /** The bytes that turn the screen into this frame: none if it is that already. */
  update({ cells }: Grid): string {
    let bytes = this.fresh ? CLEAR : '';
    this.fresh = false;
    for (const [style, indices] of this.changesByStyle(cells)) {
      if (indices.length === 0) continue;
      bytes += this.palette.change(this.style, style);
      this.style = style;
      for (const index of indices) bytes += this.write(index, cells, style);
    }
    return bytes;
  }

  /** A change of colour costs more than a move of the cursor, so each colour is set once. */
  private changesByStyle(cells: Int32Array): Map<Style, number[]> {
    const { shown } = this;
    let style: Style = this.style ?? 0;
    // The style that is already set goes first, for nothing.
    let indices: number[] = [];
    const changes = new Map([[style, indices]]);
    let lastChanged = -1;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? BLANK;
      if (cell === shown[index]) continue;
      if (this.isSolid(shown[index] ?? BLANK)) {
        if (shown[index + 1] === cells[index + 1]) shown[index + 1] = UNKNOWN;
        if (lastChanged < index - 1) {
          shown[index - 1] = UNKNOWN;
          index -= 2;
          continue;
        }
      }
      shown[index] = cell;
      lastChanged = index;
      // A blank can be written in any ink, so it goes with what is drawn beside it.
      const beside = cell === BLANK ? (cells[index + 1] ?? BLANK) : cell;
      let wanted = beside === BLANK ? style : beside & ~CHARACTER;
      if (cell === BLANK && !blanks(wanted)) wanted = 0;
      if (wanted !== style) {
        style = wanted;
        indices = changes.get(style) ?? [];
        changes.set(style, indices);
      }
      if ((cell & CHARACTER) !== SPILL) indices.push(index);
    }
    return changes;
  }

  /** In some fonts a block reaches a pixel into the cells beside it, where it stays unless they are written again. */
  private isSolid(cell: Cell): boolean {
    return (cell & CHARACTER) >> 5 === 0x2580 >> 5 || (this.glyphs === 'blocks' && isBraille(cell));
  }

  private write(index: number, cells: Int32Array, style: Style): string {
    const cell = cells[index] ?? BLANK;
    const bytes = this.move(index, cells, style) + glyphOf(cell, this.glyphs);
    // The cursor stops at the last column, and terminals disagree about how wide most symbols are.
    const narrow = (cell & CHARACTER) < 0x7f || isBraille(cell) || (cell & CHARACTER) >> 8 === 0x25;
    const spills = ((cells[index + 1] ?? BLANK) & CHARACTER) === SPILL;
    this.cursor = narrow && !spills && (index + 1) % this.columns !== 0 ? index + 1 : UNKNOWN;
    return bytes;
  }

  private move(index: number, cells: Int32Array, style: Style): string {
    const { cursor, columns } = this;
    if (index === cursor) return '';
    const column = index % columns;
    const row = (index - column) / columns;
    if (cursor === UNKNOWN) return moveTo(column, row);
    const across = column - (cursor % columns);
    const down = row - Math.floor(cursor / columns);
    if (down !== 0 && down !== 1) return moveTo(column, row);
    if (down === 0 && across > 0 && across < 3 && blanks(style)) {
      if (cells[cursor] === BLANK && cells[index - 1] === BLANK) return ' '.repeat(across);
    }
    return (down ? DOWN : '') + (across > 0 ? moveRight(across) : moveLeft(-across));
  }
}
