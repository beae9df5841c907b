import type { Clock } from '../../../kit/rules/clock.js';
import type { FrameBudget } from '../../../kit/terminal/display.js';

const SAMPLE_MS = 200;
/** Below the least, a game that ticks 60 times a second loses no frame. */
const GAP_MS = { least: 16, most: 250 };
/**
 * The share of the time for which the thread is meant to be busy, which rises by `more` as the gap goes `from` `to`.
 * Above 30 frames a second, idle time is worth more than frames, as it lets a key be heard as it arrives. Below 20,
 * every frame counts.
 */
const LOAD = {
  least: 0.75,
  knees: [
    { from: 26, to: 32, more: 0.18 },
    { from: 45, to: 70, more: 0.04 },
  ],
};
/** How hard the gap follows the load. A full thread does not say how far behind it is, so then it is simply widened. */
const FOLLOW = { gain: 0.5, full: 0.99, widen: 1.2 };
/** A burst much shorter than this leaves the usual gap as it was. */
const USUAL_MS = 5000;

function loadFor(gap: number): number {
  let load = LOAD.least;
  for (const { from, to, more } of LOAD.knees) load += more * Math.max(0, Math.min(1, (gap - from) / (to - from)));
  return load;
}

/** Spaces out everyone's frames just enough to keep the thread in time, so that the games' ticks are never short of it. */
export class FrameRation implements FrameBudget {
  private current = 0;
  private usual = 0;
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

  /** The frames a second that have been allowed of late, and still are: Infinity with no ration. */
  get framesPerSecond(): number {
    return 1000 / Math.min(this.gap, this.usual);
  }

  /** When asked and not on a timer, so that an empty arcade sleeps. */
  private sample(): void {
    const now = this.clock.now();
    const elapsed = now - this.sampledAt;
    if (elapsed < SAMPLE_MS) return;
    const busy = this.busyMs();
    const load = Math.min(1, (busy - this.busyThen) / elapsed);
    [this.sampledAt, this.busyThen, this.latestLoad] = [now, busy, load];

    const gap = Math.max(GAP_MS.least, this.current);
    const excess = load - loadFor(gap);
    // A long quiet gives back more, but one long block takes no more than a short one.
    const weight = excess < 0 ? elapsed / SAMPLE_MS : 1;
    const factor = load >= FOLLOW.full ? FOLLOW.widen : Math.exp(FOLLOW.gain * excess * weight);
    this.current = gap * factor < GAP_MS.least ? 0 : Math.min(GAP_MS.most, gap * factor);
    this.usual += (this.current - this.usual) * Math.min(1, elapsed / USUAL_MS);
  }
}
