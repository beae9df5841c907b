import type { GlyphSet } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import type { Cancel, Clock } from '../rules/clock.js';
import { ByteWriter } from './byte-writer.js';
import { Compositor, type Layer } from './compositor.js';
import { type PacedLink, Pacer } from './pacer.js';
import type { Palette } from './palette.js';
import type { CellLook, Port } from './port.js';
import { ASK, BEGIN_FRAME, BELL, END_FRAME } from './sequences.js';

/** Between the frames of a picture that moves by itself. */
const ANIMATION_MS = 1000 / 30;

/** A rationed frame waits this much longer for a game's next tick, as one sent between ticks would show an old picture. */
const TICK_MS = 18;

/** The frame that answers a key is not rationed, at most once in so many gaps. */
const HURRY_EVERY_GAPS = 3;

/** Lets the host ration frames, as a busy server must. */
export interface FrameBudget {
  /** The least time between one terminal's frames, in ms, on average. */
  readonly gap: number;
}

/** Decides when a frame is sent: soon after a change, but never while the terminal is behind. */
export class Display {
  private readonly compositor = new Compositor();
  private readonly out = new ByteWriter();
  private pacer: Pacer | null = null;
  private look: CellLook | null = null;
  private showing = false;
  private stale = false;
  private queued = false;
  /** When the last frame was due, which is a little before it went. */
  private rationFrom = Number.NEGATIVE_INFINITY;
  private rationed = false;
  /** A key is `heard`, and then `answered` by the next change. Any frame between the two would show nothing of it. */
  private key: 'none' | 'heard' | 'answered' = 'none';
  private hurriedAt = Number.NEGATIVE_INFINITY;
  private cancelTimer: Cancel | null = null;

  constructor(
    private readonly port: Port,
    private readonly clock: Clock,
    private readonly fail: (error: unknown) => void,
    private readonly budget: FrameBudget = { gap: 0 },
  ) {}

  get link(): PacedLink | null {
    return this.pacer?.link(this.clock.now()) ?? null;
  }

  ring(): void {
    if (this.showing) this.port.write(BELL);
  }

  /** Starts showing frames, with a whole one. */
  show(palette: Palette, glyphs: GlyphSet): void {
    this.showing = true;
    this.look = { colours: palette.colours, glyphs };
    this.compositor.reset(this.port.size, palette, glyphs);
    this.redraw();
  }

  hide(): void {
    this.showing = false;
    this.wakeIn(Number.POSITIVE_INFINITY);
  }

  setText(text: Grid): void {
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

  /** The picture at this moment, however far behind the terminal is. Once hidden, it is the last one painted. */
  picture(): Grid {
    if (this.stale) this.flush();
    if (this.showing) this.compositor.paint(this.clock.now());
    return this.compositor.frame;
  }

  /** Asks for a frame. All the changes of one turn of the event loop share it. */
  readonly redraw = (): void => {
    if (this.key === 'heard') this.key = 'answered';
    this.stale = true;
    this.retry();
  };

  /** The player has pressed a key, and will be looking for what it does. */
  hurry(): void {
    const now = this.clock.now();
    if (now - this.hurriedAt < HURRY_EVERY_GAPS * this.budget.gap) return;
    this.key = 'heard';
    this.hurriedAt = now;
  }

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
    // Most ticks of a busy server end here, at no cost: a timer is already set.
    if (this.rationed && this.clock.now() < this.dueAt(this.budget.gap)) return;
    this.queued = true;
    void Promise.resolve().then(this.tryToFlush);
  }

  private dueAt(gap: number): number {
    return this.rationFrom + (this.key === 'answered' ? 0 : gap);
  }

  private readonly tryToFlush = (): void => {
    try {
      this.flush();
    } catch (error) {
      this.fail(error);
    }
  };

  private flush(): void {
    this.queued = false;
    if (!this.showing || this.port.busy) return;
    const now = this.clock.now();
    const { gap } = this.budget;
    const dueAt = this.dueAt(gap);
    const wait = Math.max(this.pacer?.wait(now) ?? 0, dueAt > now ? dueAt + TICK_MS - now : 0);
    if (wait > 0) {
      this.wakeIn(wait);
      this.rationed = dueAt > now;
      return;
    }
    this.stale = false;
    if (this.port.showCells && this.look) {
      this.compositor.paint(now);
      this.wakeIn(this.compositor.moving ? ANIMATION_MS : Number.POSITIVE_INFINITY);
      this.port.showCells(this.compositor.frame, this.look);
    } else this.send(now, dueAt);
  }

  private send(now: number, dueAt: number): void {
    const { out } = this;
    out.length = 0;
    out.ascii(BEGIN_FRAME);
    this.compositor.compose(now, out);
    this.wakeIn(this.compositor.moving ? ANIMATION_MS : Number.POSITIVE_INFINITY);
    if (out.length === BEGIN_FRAME.length) return;
    this.rationFrom = now - dueAt < TICK_MS && this.key !== 'answered' ? dueAt : now;
    if (this.key === 'answered') this.key = 'none';
    out.ascii(END_FRAME);
    if (this.pacer?.sent(out.length, now, this.budget.gap > 0)) out.ascii(ASK.status);
    this.port.write(out.take());
  }

  private wakeIn(ms: number): void {
    this.cancelTimer?.();
    this.rationed = false;
    this.cancelTimer = Number.isFinite(ms) ? this.clock.after(ms, this.wake) : null;
  }

  private readonly wake = (): void => {
    this.rationed = false;
    this.stale = true;
    this.retry();
  };
}
