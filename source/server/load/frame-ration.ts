import type { Clock } from '../../core/clock.js';
import type { FrameBudget } from '../../terminal/display.js';

const SAMPLE_MS = 200;
/** The share of the time for which the thread may be busy. The rest lets a key be heard as it arrives. */
const LOAD = { easy: 0.8, high: 0.88, full: 0.97 };
const FACTOR = { ease: 0.94, tighten: 1.08, brake: 1.4 };
/** Below the least, a game that ticks 60 times a second loses no frame. */
const GAP_MS = { least: 16, most: 250 };

/** Spaces out everyone's frames while the thread is overloaded, so that what time there is goes to the games' ticks. */
export class FrameRation implements FrameBudget {
  private current = 0;
  private latestLoad = 0;
  private sampledAt: number;
  private busyThen: number;

  /** `busyMs` is how long the thread has worked so far. */
  constructor(
    private readonly clock: Clock,
    private readonly busyMs: () => number,
  ) {
    this.sampledAt = clock.now();
    this.busyThen = busyMs();
  }

  get gap(): number {
    this.sample();
    return this.current;
  }

  /** From 0 to 1. */
  get load(): number {
    this.sample();
    return this.latestLoad;
  }

  /** When asked and not on a timer, so that an empty arcade sleeps. */
  private sample(): void {
    const now = this.clock.now();
    const elapsed = now - this.sampledAt;
    if (elapsed < SAMPLE_MS) return;
    const busy = this.busyMs();
    const load = Math.min(1, (busy - this.busyThen) / elapsed);
    [this.sampledAt, this.busyThen, this.latestLoad] = [now, busy, load];
    if (load > LOAD.high) {
      const factor = load > LOAD.full ? FACTOR.brake : FACTOR.tighten;
      this.current = Math.min(GAP_MS.most, Math.max(GAP_MS.least, this.current) * factor);
    } else if (load < LOAD.easy) {
      // The further below the mark, and the longer it has been so, the more is given back.
      const eased = this.current * Math.min(FACTOR.ease, load / LOAD.easy) ** (elapsed / SAMPLE_MS);
      this.current = eased < GAP_MS.least ? 0 : eased;
    }
  }
}
