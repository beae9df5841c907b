import type { GlyphSet } from '../canvas/glyphs.js';
import type { Cancel, Clock } from '../core/clock.js';
import { Compositor, type Layer } from './compositor.js';
import { Pacer } from './pacer.js';
import type { Palette } from './palette.js';
import type { Port } from './port.js';
import { ASK, BEGIN_FRAME, END_FRAME } from './sequences.js';

/** Between the frames of a picture that moves by itself. */
const ANIMATION_MS = 1000 / 30;

/** Lets the host ration frames, as a busy server must. */
export interface FrameBudget {
  /** The least time between one terminal's frames, in ms. */
  readonly gap: number;
}

/** Decides when a frame is sent: soon after a change, but never while the terminal is behind. */
export class Display {
  private readonly compositor = new Compositor();
  private pacer: Pacer | null = null;
  private showing = false;
  private stale = false;
  private queued = false;
  private lastFrameAt = Number.NEGATIVE_INFINITY;
  private cancelTimer: Cancel | null = null;

  constructor(
    private readonly port: Port,
    private readonly clock: Clock,
    private readonly fail: (error: unknown) => void,
    private readonly budget: FrameBudget = { gap: 0 },
  ) {}

  /** Starts showing frames, with a whole one. */
  show(palette: Palette, glyphs: GlyphSet): void {
    this.showing = true;
    this.compositor.reset(this.port.size, palette, glyphs);
    this.redraw();
  }

  hide(): void {
    this.showing = false;
    this.wakeIn(Number.POSITIVE_INFINITY);
  }

  setText(text: string): void {
    this.compositor.setText(text);
    this.redraw();
  }

  add(layer: Layer): () => void {
    const remove = this.compositor.add(layer);
    this.redraw();
    return () => {
      remove();
      this.redraw();
    };
  }

  /** Asks for a frame. All the changes of one turn of the event loop share it. */
  readonly redraw = (): void => {
    this.stale = true;
    this.retry();
  };

  /** The terminal answers queries, so from now on its answers set the pace. Until then only a busy port does. */
  pace(): void {
    this.pacer = new Pacer();
  }

  /** The terminal has answered a status query, so it has drawn everything before it. */
  answered(): void {
    this.pacer?.answered(this.clock.now());
    this.retry();
  }

  /** Sends a frame that was held back, if it can now go. */
  retry(): void {
    if (this.queued || !this.stale) return;
    this.queued = true;
    void Promise.resolve().then(this.flush).catch(this.fail);
  }

  private readonly flush = (): void => {
    this.queued = false;
    if (!this.showing || this.port.busy) return;
    const now = this.clock.now();
    const wait = Math.max(this.pacer?.wait(now) ?? 0, this.lastFrameAt + this.budget.gap - now);
    if (wait > 0) {
      this.wakeIn(wait);
      return;
    }
    this.stale = false;
    const changes = this.compositor.compose(now);
    this.wakeIn(this.compositor.moving ? ANIMATION_MS : Number.POSITIVE_INFINITY);
    if (!changes) return;
    this.lastFrameAt = now;
    const frame = BEGIN_FRAME + changes + END_FRAME;
    this.port.write(this.pacer?.sent(Buffer.byteLength(frame), now) ? frame + ASK.status : frame);
  };

  private wakeIn(ms: number): void {
    this.cancelTimer?.();
    this.cancelTimer = Number.isFinite(ms) ? this.clock.after(ms, this.redraw) : null;
  }
}
