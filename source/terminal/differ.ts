import { BACKGROUND, BLANK, type Cell, CHARACTER, INVERSE, isBraille, SPILL, type Style } from '../canvas/cell.js';
import { type GlyphSet, glyphOf } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import type { ByteWriter } from './byte-writer.js';
import type { Palette } from './palette.js';
import { CLEAR } from './sequences.js';

const UNKNOWN = -1;

/** Whether a space written in this style is a blank cell. */
const blanks = (style: Style) => (style & (BACKGROUND | INVERSE)) === 0;

/**
 * Remembers what a terminal shows, and spells the shortest way it knows from there to the next frame. A change of
 * colour costs more than a move of the cursor, so each colour is set once.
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

  /** Writes what turns the screen into this frame: nothing if it is that already. */
  update({ cells }: Grid, out: ByteWriter): void {
    if (this.fresh) out.ascii(CLEAR);
    this.fresh = false;
    const changed = this.changes(cells);
    // The style that is already set goes first, for nothing. Blanks wait, as most can be written in passing.
    for (const [style, indices] of this.byStyle(changed, cells)) {
      for (const index of indices) if (this.shown[index] === UNKNOWN) this.writeRun(index, cells, style, out);
    }
    const style = this.style !== null && blanks(this.style) ? this.style : 0;
    for (const index of changed) if (this.shown[index] === UNKNOWN) this.writeRun(index, cells, style, out);
  }

  /** In one pass: a pass for each style would be most of the cost of a large, colourful frame. */
  private byStyle(changed: readonly number[], cells: Int32Array): Map<Style, number[]> {
    let style = this.style ?? 0;
    let indices: number[] = [];
    const groups = new Map([[style, indices]]);
    for (const index of changed) {
      const cell = cells[index] ?? BLANK;
      if (cell === BLANK) continue;
      if ((cell & ~CHARACTER) !== style) {
        style = cell & ~CHARACTER;
        indices = groups.get(style) ?? [];
        if (indices.length === 0) groups.set(style, indices);
      }
      indices.push(index);
    }
    return groups;
  }

  /** The cells to write, in order. Each is `shown` as unknown until it is written. */
  private changes(cells: Int32Array): number[] {
    const { shown } = this;
    const changed: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] === shown[index]) continue;
      if (this.isSolid(shown[index] ?? BLANK)) {
        if (shown[index + 1] === cells[index + 1]) shown[index + 1] = UNKNOWN;
        if (index > 0 && shown[index - 1] === cells[index - 1]) this.note(index - 1, cells, changed);
      }
      this.note(index, cells, changed);
    }
    return changed;
  }

  private note(index: number, cells: Int32Array, changed: number[]): void {
    const cell = cells[index] ?? BLANK;
    const comesWithItsOtherHalf = (cell & CHARACTER) === SPILL;
    this.shown[index] = comesWithItsOtherHalf ? cell : UNKNOWN;
    if (!comesWithItsOtherHalf) changed.push(index);
  }

  /** In some fonts a block reaches a pixel into the cells beside it, where it stays unless they are written again. */
  private isSolid(cell: Cell): boolean {
    return (cell & CHARACTER) >> 5 === 0x2580 >> 5 || (this.glyphs === 'blocks' && isBraille(cell));
  }

  /** Writes a cell and those beside it that can have the same style. */
  private writeRun(within: number, cells: Int32Array, style: Style, out: ByteWriter): void {
    if (style !== this.style) out.ascii(this.palette.change(this.style, style));
    this.style = style;
    let index = within;
    while (this.awaits(index - 1, cells, style)) index--;
    do {
      this.move(index, cells, style, out);
      this.write(index, cells, out);
    } while (this.awaits(++index, cells, style));
  }

  /** Whether a cell has yet to be written, and can be in this style. */
  private awaits(index: number, cells: Int32Array, style: Style): boolean {
    if (index < 0 || index >= cells.length || this.shown[index] !== UNKNOWN) return false;
    const cell = cells[index] ?? BLANK;
    return cell === BLANK ? blanks(style) : (cell & ~CHARACTER) === style;
  }

  private write(index: number, cells: Int32Array, out: ByteWriter): void {
    const cell = cells[index] ?? BLANK;
    this.shown[index] = cell;
    if (this.glyphs === 'braille') out.character(cell & CHARACTER);
    else for (const character of glyphOf(cell, this.glyphs)) out.character(character.codePointAt(0) ?? BLANK);
    // The cursor stops at the last column, and terminals disagree about how wide most symbols are.
    const narrow = (cell & CHARACTER) < 0x7f || isBraille(cell) || (cell & CHARACTER) >> 8 === 0x25;
    const follows = narrow && (index + 1) % this.columns !== 0 && ((cells[index + 1] ?? BLANK) & CHARACTER) !== SPILL;
    this.cursor = follows ? index + 1 : UNKNOWN;
  }

  private move(index: number, cells: Int32Array, style: Style, out: ByteWriter): void {
    const { cursor, columns } = this;
    if (index === cursor) return;
    const row = (index / columns) | 0;
    const down = row - ((cursor / columns) | 0);
    const across = index - cursor - down * columns;
    const isStep = down === 0 && (across === 1 || across === 2) && blanks(style);
    if (cursor === UNKNOWN || Math.abs(down) > 1) out.moveTo(index - row * columns, row);
    else if (isStep && cells[cursor] === BLANK && cells[index - 1] === BLANK) out.ascii(across === 1 ? ' ' : '  ');
    else out.moveBy(across, down);
  }
}
