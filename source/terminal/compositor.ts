import { BLANK } from '../canvas/cell.js';
import type { GlyphSet } from '../canvas/glyphs.js';
import { Grid } from '../canvas/grid.js';
import { type Area, Surface } from '../canvas/surface.js';
import { Differ } from './differ.js';
import { parseFrame } from './ink-frame.js';
import type { Palette } from './palette.js';
import type { Size } from './port.js';

/** Draws a picture from scratch. It answers `moving` while time alone will change the picture. */
export type Painter = (surface: Surface, now: number) => 'moving' | undefined;

export interface Layer {
  /** Where the layer is. Asked once after each of Ink's frames. */
  locate(): Area;
  paint: Painter;
}

/** Lays Ink's text over the canvases, and gives the bytes for the cells that changed. */
export class Compositor {
  /** Whether a layer of the last frame was still moving. */
  moving = false;
  private frame = new Grid(0, 0);
  private whole = new Surface(this.frame);
  private differ: Differ | null = null;
  private text = '';
  /** The text's cells that hide what is under them. Null until the text is parsed. */
  private overlay: number[] | null = null;
  private layers: { readonly layer: Layer; surface: Surface | null }[] = [];

  /** Forgets what the terminal shows, so that the next frame is a whole one. */
  reset({ columns, rows }: Size, palette: Palette, glyphs: GlyphSet): void {
    this.frame = new Grid(columns, rows);
    this.whole = new Surface(this.frame);
    this.differ = new Differ(columns, rows, palette, glyphs);
    this.setText(this.text);
  }

  setText(text: string): void {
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

  compose(now: number): string {
    const { frame } = this;
    this.overlay ??= this.parseText();
    frame.cells.fill(BLANK);
    this.moving = false;
    for (const placed of this.layers) {
      placed.surface ??= new Surface(frame, placed.layer.locate());
      if (placed.layer.paint(placed.surface, now) === 'moving') this.moving = true;
    }
    this.whole.copy(this.overlay);
    return this.differ?.update(frame) ?? '';
  }

  private parseText(): number[] {
    this.frame.cells.fill(BLANK);
    parseFrame(this.text, this.frame);
    return this.frame.marks();
  }
}
