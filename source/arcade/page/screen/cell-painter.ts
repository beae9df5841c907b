import {
  BLANK,
  BOLD,
  BRAILLE,
  backgroundOf,
  type Cell,
  CHARACTER,
  INVERSE,
  SPILL,
  toneOf,
} from '../../../kit/canvas/cell.js';
import { glyphOf } from '../../../kit/canvas/glyphs.js';
import type { Grid } from '../../../kit/canvas/grid.js';
import { TONES } from '../../../kit/canvas/tone.js';
import type { CellLook } from '../../../kit/terminal/port.js';

export const FONT_FAMILY = 'Arcade, monospace';
/** DejaVu Sans Mono, in ems: a character's advance, the height of a line, and the baseline from its top. */
export const FONT = { width: 0.602, height: 1.164, baseline: 0.928 };

/** The column and row of each bit of a braille pattern. */
const DOTS = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 1],
  [1, 2],
  [0, 3],
  [1, 3],
] as const;
/** Of the distance between dots. */
const DOT_SIZE = 0.66;
const UNKNOWN = -1;

/** In the canvas's own pixels. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** The page's own colours, for the tones that a theme leaves to the terminal. */
export interface PageColours {
  readonly ink: string;
  readonly paper: string;
}

/** The left, top, right and bottom of a block character, as shares of its cell. A font's blocks leave seams. */
function blockOf(character: number): readonly [number, number, number, number] | null {
  if (character === 0x2580) return [0, 0, 1, 0.5];
  if (character > 0x2580 && character <= 0x2588) return [0, 1 - (character - 0x2580) / 8, 1, 1];
  if (character > 0x2588 && character < 0x2590) return [0, 0, (0x2590 - character) / 8, 1];
  return character === 0x2590 ? [0.5, 0, 1, 1] : null;
}

/** Draws frames of cells on a canvas, each time only the cells that have changed. Make one for each size and look. */
export class CellPainter {
  readonly paper: string;
  private readonly shown: Int32Array;
  private readonly inks: readonly string[];
  private readonly papers: readonly string[];
  private fill = '';

  constructor(
    private readonly context: CanvasRenderingContext2D,
    cells: number,
    private readonly cell: CellSize,
    private readonly look: CellLook,
    page: PageColours,
  ) {
    const css = (tone: (typeof TONES)[number]) =>
      look.colours.of.get(tone)?.toString(16).padStart(6, '0').replace(/^/, '#');
    this.paper = css('paper') ?? page.paper;
    this.inks = TONES.map((tone) => css(tone) ?? page.ink);
    this.papers = TONES.map((tone) => (tone !== 'plain' && css(tone)) || this.paper);
    this.shown = new Int32Array(cells).fill(UNKNOWN);
  }

  /** This runs on every frame, so it goes through the cells by index. */
  paint({ cells, columns }: Grid): void {
    const { shown, cell: size } = this;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? BLANK;
      if (cell === shown[index]) continue;
      shown[index] = cell;
      // A wide character draws both of its cells.
      if ((cell & CHARACTER) === SPILL) continue;
      const isWide = ((cells[index + 1] ?? BLANK) & CHARACTER) === SPILL;
      this.draw(cell, (index % columns) * size.width, Math.floor(index / columns) * size.height, isWide);
    }
  }

  private draw(cell: Cell, x: number, y: number, isWide: boolean): void {
    const { context, cell: size } = this;
    const width = isWide ? 2 * size.width : size.width;
    const ink = this.inks[toneOf(cell)] ?? '';
    const paper = this.papers[backgroundOf(cell)] ?? '';
    this.use(cell & INVERSE ? ink : paper);
    context.fillRect(x, y, width, size.height);
    if ((cell & CHARACTER) === BLANK) return;

    this.use(cell & INVERSE ? paper : ink);
    const glyph = glyphOf(cell, this.look.glyphs);
    const character = glyph.codePointAt(0) ?? BLANK;
    const block = blockOf(character);
    if (character >> 8 === BRAILLE >> 8) this.drawDots(character - BRAILLE, x, y);
    else if (!block) this.drawGlyph(glyph, (cell & BOLD) !== 0, x, y, width);
    else {
      const [left = 0, top = 0, right = 0, bottom = 0] = block.map((share, side) =>
        Math.round(share * (side % 2 === 0 ? width : size.height)),
      );
      context.fillRect(x + left, y + top, right - left, bottom - top);
    }
  }

  private drawDots(pattern: number, x: number, y: number): void {
    const [across, down] = [this.cell.width / 2, this.cell.height / 4];
    const size = Math.max(1, Math.round(across * DOT_SIZE));
    for (const [bit, [column, row]] of DOTS.entries()) {
      if (!(pattern & (1 << bit))) continue;
      const [left, top] = [(column + 0.5) * across - size / 2, (row + 0.5) * down - size / 2];
      this.context.fillRect(x + Math.round(left), y + Math.round(top), size, size);
    }
  }

  private drawGlyph(glyph: string, isBold: boolean, x: number, y: number, width: number): void {
    const { context, cell } = this;
    const em = cell.width / FONT.width;
    // Clipped, as whatever reached into the next cell would stay there.
    context.save();
    context.beginPath();
    context.rect(x, y, width, cell.height);
    context.clip();
    context.font = `${isBold ? 'bold ' : ''}${em}px ${FONT_FAMILY}`;
    context.textAlign = 'center';
    context.fillText(glyph, x + width / 2, y + Math.round(em * FONT.baseline), width + 1);
    context.restore();
  }

  private use(colour: string): void {
    if (colour !== this.fill) this.context.fillStyle = colour;
    this.fill = colour;
  }
}
