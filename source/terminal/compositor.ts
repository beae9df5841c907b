import { BLANK } from '../canvas/cell.js';
import type { GlyphSet } from '../canvas/glyphs.js';
import { Grid } from '../canvas/grid.js';
import { type Area, Surface } from '../canvas/surface.js';
import { Differ } from './differ.js';
import type { Palette } from './palette.js';
import { parseFrame } from './parse-frame.js';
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
  private differ: Differ | null = null;
  private text = '';
  /** The text's cells that hide what is under them, as index and cell in turn. Null until the text is parsed. */
  private overlay: number[] | null = null;
  private readonly layers = new Map<Layer, Surface | null>();

  /** Forgets what the terminal shows, so that the next frame is a whole one. */
  reset({ columns, rows }: Size, palette: Palette, glyphs: GlyphSet): void {
    this.frame = new Grid(columns, rows);
    this.differ = new Differ(columns, rows, palette, glyphs);
    this.setText(this.text);
  }

  setText(text: string): void {
    this.text = text;
    this.overlay = null;
    for (const layer of this.layers.keys()) this.layers.set(layer, null);
  }

  add(layer: Layer): () => void {
    this.layers.set(layer, null);
    return () => void this.layers.delete(layer);
  }

  compose(now: number): string {
    const { cells } = this.frame;
    this.overlay ??= this.parseText();
    cells.fill(BLANK);
    this.moving = false;
    for (const [layer, located] of this.layers) {
      const surface = located ?? new Surface(this.frame, layer.locate());
      if (!located) this.layers.set(layer, surface);
      if (layer.paint(surface, now) === 'moving') this.moving = true;
    }
    const { overlay } = this;
    for (let at = 0; at < overlay.length; at += 2) cells[overlay[at] ?? 0] = overlay[at + 1] ?? BLANK;
    return this.differ?.update(this.frame) ?? '';
  }

  private parseText(): number[] {
    const overlay: number[] = [];
    this.frame.cells.fill(BLANK);
    parseFrame(this.text, this.frame);
    this.frame.cells.forEach((cell, index) => {
      if (cell !== BLANK) overlay.push(index, cell);
    });
    return overlay;
  }
}
