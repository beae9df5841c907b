import { BACKGROUND, BLANK, styleOf } from '../canvas/cell.js';
import type { GlyphSet } from '../canvas/glyphs.js';
import { Grid } from '../canvas/grid.js';
import { type Area, Surface } from '../canvas/surface.js';
import type { ByteWriter } from './byte-writer.js';
import { Differ } from './differ.js';
import { isSpill, putLine } from './ink-frame.js';
import type { Palette } from './palette.js';
import type { Size } from './port.js';

/** Draws a picture from scratch. It answers `moving` while time alone will change the picture. */
export type Painter = (surface: Surface, now: number) => 'moving' | undefined;

export interface Layer {
  /** Where the layer is. Asked once after each of Ink's frames. */
  locate(): Area;
  paint: Painter;
}

const PAPER = styleOf({ on: 'paper' });

/** Lays Ink's text over the canvases, and gives the bytes for the cells that changed. */
export class Compositor {
  /** Whether a layer of the last frame was still moving. */
  moving = false;
  /** The picture as it was last painted. */
  frame = new Grid(0, 0);
  private differ: Differ | null = null;
  private text = new Grid(0, 0);
  /** The text's cells that hide what is under them. Null until they are needed. */
  private overlay: Int32Array | null = null;
  private layers: { readonly layer: Layer; surface: Surface | null }[] = [];

  /** Forgets what the terminal shows, so that the next frame is a whole one. */
  reset({ columns, rows }: Size, palette: Palette, glyphs: GlyphSet): void {
    this.frame = new Grid(columns, rows);
    this.differ = new Differ(columns, rows, palette, glyphs);
    this.setText(this.text);
  }

  setText(text: Grid): void {
    this.text = text;
    this.overlay = null;
    for (const placed of this.layers) placed.surface = null;
  }

  add(layer: Layer): () => void {
    this.layers.push({ layer, surface: null });
    return () => {
      this.layers = this.layers.filter((placed) => placed.layer !== layer);
    };
  }

  compose(now: number, out: ByteWriter): void {
    this.paint(now);
    this.differ?.update(this.frame, out);
  }

  paint(now: number): void {
    const { frame } = this;
    this.overlay ??= this.findOverlay();
    frame.cells.fill(BLANK);
    this.moving = false;
    for (const placed of this.layers) {
      placed.surface ??= new Surface(frame, placed.layer.locate());
      if (placed.layer.paint(placed.surface, now) === 'moving') this.moving = true;
    }
    this.cover(this.overlay);
  }

  private cover(marks: Int32Array): void {
    const { cells, columns } = this.frame;
    for (let at = 0; at < marks.length; at += 3) {
      const index = (marks[at + 1] ?? 0) * columns + (marks[at] ?? 0);
      const cell = marks[at + 2] ?? BLANK;
      // Half of a wide character cannot be shown.
      if (isSpill(cells[index]) && !isSpill(cell)) cells[index - 1] = BLANK;
      if (isSpill(cells[index + 1])) cells[index + 1] = BLANK;
      // Paper has done its work, and looks the same as no background, which takes fewer bytes.
      cells[index] = (cell & BACKGROUND) === PAPER ? cell & ~BACKGROUND : cell;
    }
  }

  /** Just after a resize, the text is of the old size. */
  private findOverlay(): Int32Array {
    const { text, frame } = this;
    frame.cells.fill(BLANK);
    for (let row = 0; row < Math.min(text.rows, frame.rows); row++) {
      putLine(text.cells.subarray(row * text.columns, (row + 1) * text.columns), frame, 0, row);
    }
    return frame.marks();
  }
}
