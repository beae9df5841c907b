import { BACKGROUND, BLANK } from '../canvas/cell.js';
import type { GlyphSet } from '../canvas/glyphs.js';
import { Grid } from '../canvas/grid.js';
import { styleOf } from '../canvas/look.js';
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
  /** Takes the picture as lines of text, where there is no compositor to place it. */
  showLines?(lines: readonly string[]): void;
}

/** What stays the same until the text, the layers or the size change. */
interface FrameLayout {
  readonly placed: readonly { readonly layer: Layer; readonly surface: Surface }[];
  /** The cells of the rows that have a layer in them. The rest hold text alone, and are never painted again. */
  readonly from: number;
  readonly to: number;
  /** The text in those rows, as an index and a cell in turn. */
  readonly overlay: readonly number[];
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
  private layout: FrameLayout | null = null;
  private layers: readonly Layer[] = [];

  /** Forgets what the terminal shows, so that the next frame is a whole one. */
  reset({ columns, rows }: Size, palette: Palette, glyphs: GlyphSet): void {
    this.frame = new Grid(columns, rows);
    this.differ = new Differ(columns, rows, palette, glyphs);
    this.setText(this.text);
  }

  setText(text: Grid): void {
    this.text = text;
    this.layout = null;
  }

  add(layer: Layer): () => void {
    this.layers = [...this.layers, layer];
    this.layout = null;
    return () => {
      this.layers = this.layers.filter((each) => each !== layer);
      this.layout = null;
    };
  }

  compose(now: number, out: ByteWriter): void {
    this.paint(now);
    this.differ?.update(this.frame, out);
  }

  paint(now: number): void {
    this.layout ??= this.layOut();
    const { placed, from, to, overlay } = this.layout;
    this.frame.cells.fill(BLANK, from, to);
    this.moving = false;
    for (const { layer, surface } of placed) if (layer.paint(surface, now) === 'moving') this.moving = true;
    if (overlay.length > 0) this.cover(overlay);
  }

  private cover(overlay: readonly number[]): void {
    const { cells } = this.frame;
    for (let at = 0; at < overlay.length; at += 2) {
      const index = overlay[at] ?? 0;
      const cell = overlay[at + 1] ?? BLANK;
      // Half of a wide character cannot be shown.
      if (isSpill(cells[index]) && !isSpill(cell)) cells[index - 1] = BLANK;
      if (isSpill(cells[index + 1])) cells[index + 1] = BLANK;
      cells[index] = cell;
    }
  }

  private layOut(): FrameLayout {
    const { text, frame } = this;
    const { cells, columns } = frame;
    let [from, to] = [cells.length, 0];
    const placed = this.layers.map((layer) => {
      const area = layer.locate();
      from = Math.min(from, Math.max(0, area.row) * columns);
      to = Math.max(to, (area.row + area.rows) * columns);
      return { layer, surface: new Surface(frame, area) };
    });
    cells.fill(BLANK);
    // Just after a resize, the text is of the old size.
    for (let row = 0; row < Math.min(text.rows, frame.rows); row++) {
      putLine(text.cells.subarray(row * text.columns, (row + 1) * text.columns), frame, 0, row);
    }
    return { placed, from, to, overlay: liftText(cells, from, to) };
  }
}

/** Lists the text between two cells. Paper has then done its work, and is made no background, which takes fewer bytes. */
function liftText(cells: Int32Array, from: number, to: number): number[] {
  const overlay: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? BLANK;
    if (cell === BLANK) continue;
    const shown = (cell & BACKGROUND) === PAPER ? cell & ~BACKGROUND : cell;
    cells[index] = shown;
    if (index >= from && index < to) overlay.push(index, shown);
  }
  return overlay;
}
