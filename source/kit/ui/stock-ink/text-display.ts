import { Grid } from '../../canvas/grid.js';
import { Surface } from '../../canvas/surface.js';
import type { Cancel, Clock } from '../../rules/clock.js';
import type { Layer } from '../../terminal/compositor.js';

/** Stock Ink rebuilds the whole screen for every frame. Twenty a second leave it time to read keys. */
const FRAME_MS = 50;

/** Stands in for the compositor: it paints each canvas by itself, and hands the canvas its lines of text. */
export class TextDisplay {
  readonly link = null;
  /** Turns a row of cells into text. It changes with the theme. */
  spell: (cells: Int32Array) => string = () => '';
  /** What each layer shows now. */
  private readonly layers = new Map<Layer, string>();
  private paintedAt = Number.NEGATIVE_INFINITY;
  private cancelTimer: Cancel | null = null;
  private queued = false;

  constructor(
    private readonly clock: Clock,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** The terminal belongs to the app around us, and so does its bell. */
  ring(): void {}

  add(layer: Layer): () => void {
    this.layers.set(layer, '');
    this.hurry();
    return () => {
      this.layers.delete(layer);
      // With the last canvas goes the timer.
      this.hurry();
    };
  }

  readonly redraw = (): void => {
    if (this.cancelTimer || this.queued || this.layers.size === 0) return;
    const wait = this.paintedAt + FRAME_MS - this.clock.now();
    if (wait > 0) this.cancelTimer = this.clock.after(wait, this.hurry);
    else this.hurry();
  };

  /** Paints at the end of this task, however recent the last frame is. */
  readonly hurry = (): void => {
    this.cancelTimer?.();
    this.cancelTimer = null;
    if (!this.queued) Promise.resolve().then(this.paint).catch(this.fail);
    this.queued = true;
  };

  private readonly paint = (): void => {
    this.queued = false;
    this.paintedAt = this.clock.now();
    for (const [layer, shown] of this.layers) {
      const { columns, rows } = layer.locate();
      const picture = new Grid(columns, rows);
      if (layer.paint(new Surface(picture), this.paintedAt) === 'moving') this.redraw();
      const lines = picture.cellRows().map(this.spell);
      const text = lines.join('\n');
      this.layers.set(layer, text);
      if (text !== shown) layer.showLines?.(lines);
    }
  };
}
