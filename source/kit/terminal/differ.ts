import {
  BACKGROUND,
  BLANK,
  type Cell,
  CHARACTER,
  FIRST_MARKED,
  INVERSE,
  isBraille,
  SPILL,
  type Style,
} from '../canvas/cell.js';
import { type GlyphSet, glyphOf } from '../canvas/glyphs.js';
import { Grid } from '../canvas/grid.js';
import type { ByteWriter } from './byte-writer.js';
import type { Palette } from './palette.js';
import { CLEAR } from './sequences.js';

const UNKNOWN = -1;

/** Whether a space written in this style is a blank cell. */
const blanks = (style: Style) => (style & (BACKGROUND | INVERSE)) === 0;

/** Where two screens next differ, or their length. No cell has its top bits set, so only an unknown one makes a NaN. */
function nextUnlike(a: Float64Array, b: Float64Array, from: number): number {
  const { length } = a;
  let at = from;
  while (at < length && a[at] === b[at]) at++;
  return at;
}

/**
 * Remembers what a terminal shows, and spells the shortest way it knows from there to the next frame. A change of
 * colour costs more than a move of the cursor, so each colour is set once.
 * This runs for every frame of every player, so it works on typed arrays by index.
 */
export class Differ {
  private readonly shown: Int32Array;
  private readonly shownPairs: Float64Array;
  /** The cells of this frame that have yet to be written, in order, up to `count`. Each is `shown` as unknown. */
  private readonly changed: Int32Array;
  private count = 0;
  private fresh = true;
  private style: Style | null = null;
  private cursor = UNKNOWN;

  constructor(
    private readonly columns: number,
    rows: number,
    private readonly palette: Palette,
    private readonly glyphs: GlyphSet,
  ) {
    const { cells, pairs } = new Grid(columns, rows);
    this.shown = cells.fill(palette.paintsPaper ? UNKNOWN : BLANK);
    this.shownPairs = pairs;
    this.changed = new Int32Array(columns * rows);
  }

  /** Writes what turns the screen into this frame: nothing if it is that already. */
  update({ cells, pairs }: Grid, out: ByteWriter): void {
    if (this.fresh) out.ascii(CLEAR);
    this.fresh = false;
    this.findChanges(cells, pairs);
    // The style that is already set goes first, for nothing. Blanks wait, as most can be written in passing.
    for (let style = this.style ?? 0; style !== UNKNOWN; ) style = this.writeAllIn(style, cells, out);
    const style = this.style !== null && blanks(this.style) ? this.style : 0;
    for (let at = 0; at < this.count; at++) {
      const index = this.changed[at] ?? 0;
      if (this.shown[index] === UNKNOWN) this.writeRun(index, cells, style, out);
    }
  }

  private findChanges(cells: Int32Array, pairs: Float64Array): void {
    const { shown, shownPairs } = this;
    this.count = 0;
    for (
      let pair = nextUnlike(pairs, shownPairs, 0);
      pair < pairs.length;
      pair = nextUnlike(pairs, shownPairs, pair + 1)
    ) {
      for (let index = 2 * pair; index <= 2 * pair + 1 && index < cells.length; index++) {
        if (cells[index] === shown[index]) continue;
        if (this.isSolid(shown[index] ?? BLANK)) this.noteNeighbours(index, cells);
        this.note(index, cells);
      }
    }
  }

  private noteNeighbours(index: number, cells: Int32Array): void {
    const { shown } = this;
    if (shown[index + 1] === cells[index + 1]) shown[index + 1] = UNKNOWN;
    if (index > 0 && shown[index - 1] === cells[index - 1]) this.note(index - 1, cells);
  }

  private note(index: number, cells: Int32Array): void {
    const cell = cells[index] ?? BLANK;
    const comesWithItsOtherHalf = (cell & CHARACTER) === SPILL;
    this.shown[index] = comesWithItsOtherHalf ? cell : UNKNOWN;
    if (!comesWithItsOtherHalf) this.changed[this.count++] = index;
  }

  /** Answers with the style of the first cell that is left, other than a blank. */
  private writeAllIn(style: Style, cells: Int32Array, out: ByteWriter): Style {
    const { changed, shown, count } = this;
    let next = UNKNOWN;
    let left = 0;
    for (let at = 0; at < count; at++) {
      const index = changed[at] ?? 0;
      const cell = cells[index] ?? BLANK;
      if (shown[index] !== UNKNOWN) continue;
      if (cell !== BLANK && (cell & ~CHARACTER) === style) this.writeRun(index, cells, style, out);
      else {
        changed[left++] = index;
        if (next === UNKNOWN && cell !== BLANK) next = cell & ~CHARACTER;
      }
    }
    this.count = left;
    return next;
  }

  /** In some fonts a block reaches a pixel into the cells beside it, where it stays unless they are written again. */
  private isSolid(cell: Cell): boolean {
    return (cell & CHARACTER) >> 5 === 0x2580 >> 5 || (this.glyphs === 'blocks' && isBraille(cell));
  }

  /** Writes a cell and those beside it that can have the same style. In one piece, as V8 would compile each part twice. */
  private writeRun(within: number, cells: Int32Array, style: Style, out: ByteWriter): void {
    const { columns, shown } = this;
    if (style !== this.style) out.ascii(this.palette.change(this.style, style));
    this.style = style;
    let index = within;
    while (this.awaits(index - 1, cells, style)) index--;
    do {
      if (index !== this.cursor) {
        const row = (index / columns) | 0;
        const down = row - ((this.cursor / columns) | 0);
        const across = index - this.cursor - down * columns;
        const isStep = down === 0 && across > 0 && across <= 2 && blanks(style);
        if (this.cursor === UNKNOWN || down > 1 || down < -1) out.moveTo(index - row * columns, row);
        else if (isStep && cells[this.cursor] === BLANK && cells[index - 1] === BLANK)
          out.ascii(across === 1 ? ' ' : '  ');
        else out.moveBy(across, down);
      }
      const cell = cells[index] ?? BLANK;
      const character = cell & CHARACTER;
      shown[index++] = cell;
      if (this.glyphs === 'braille' && character < FIRST_MARKED) out.character(character);
      else out.text(glyphOf(cell, this.glyphs));
      // The cursor stops at the last column, and terminals disagree about how wide most symbols are.
      const narrow = character < 0x7f || isBraille(cell) || character >> 8 === 0x25;
      const follows = narrow && index % columns !== 0 && ((cells[index] ?? BLANK) & CHARACTER) !== SPILL;
      this.cursor = follows ? index : UNKNOWN;
    } while (this.awaits(index, cells, style));
  }

  /** Whether a cell has yet to be written, and can be in this style. */
  private awaits(index: number, cells: Int32Array, style: Style): boolean {
    if (index < 0 || index >= cells.length || this.shown[index] !== UNKNOWN) return false;
    const cell = cells[index] ?? BLANK;
    return cell === BLANK ? blanks(style) : (cell & ~CHARACTER) === style;
  }
}
