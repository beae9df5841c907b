/** The pause before a first repeat lies between these, with room for a network's jitter. */
export const DELAY_MS = { least: 180, most: 800 };
/** Keyboards repeat at least 12 times a second, which fingers cannot keep up. */
export const SLOWEST_INTERVAL_MS = 90;
/** It takes this much repeating to be sure of a hold. Taps that share a read take no time. */
const PROOF = { gaps: 5, ms: 100 };
const REMEMBERED = { delays: 5, gaps: 48 };
const GUESS_MS = { delay: 500, interval: 50, jitter: 10 };
/** The worst lateness to come is likely to be worse than the worst seen. */
const JITTER_MARGIN = 1.3;

export function couldBeDelay(gap: number): boolean {
  return gap >= DELAY_MS.least && gap <= DELAY_MS.most;
}

/** What may be one key held down: a pause, then gaps. */
interface Run {
  /** Until it has been learned from. */
  delay: number | undefined;
  /** Gaps that kept a keyboard's pace, not yet learned from. */
  brisk: number[];
  /** Gaps that have fallen behind that pace. Late repeats catch up, and taps never do. */
  behind: number[];
}

/** Learns a keyboard's auto-repeat from the presses that it sends. */
export class Rhythm {
  private delays: number[] = [];
  private gaps: number[] = [];
  private key: string | undefined;
  private heardAt = 0;
  private run: Run | undefined;

  get learned(): boolean {
    return this.delays.length > 0;
  }

  /** Milliseconds from a press to its first repeat. */
  get delay(): number {
    return this.delays.toSorted((a, b) => a - b)[this.delays.length >> 1] ?? GUESS_MS.delay;
  }

  /** Milliseconds between repeats. */
  get interval(): number {
    return this.learned ? sum(this.gaps) / this.gaps.length : GUESS_MS.interval;
  }

  /** Milliseconds by which a repeat may be late. One freak is overlooked. */
  get jitter(): number {
    const secondLongest = this.gaps.toSorted((a, b) => b - a)[1];
    return secondLongest === undefined ? GUESS_MS.jitter : Math.max(0, secondLongest - this.interval) * JITTER_MARGIN;
  }

  hear(key: string, now: number): void {
    const gap = key === this.key ? now - this.heardAt : Number.POSITIVE_INFINITY;
    this.key = key;
    this.heardAt = now;
    if (gap < DELAY_MS.least) {
      if (this.run) this.extend(this.run, gap);
      return;
    }
    // A new hold begins with a press of its own, so a pause straight after a repeat is the network's or the player's.
    const wasRepeating = this.run && this.run.delay === undefined && this.run.behind.length === 0;
    this.run = couldBeDelay(gap) && !wasRepeating ? { delay: gap, brisk: [], behind: [] } : undefined;
  }

  private extend(run: Run, gap: number): void {
    run.behind.push(gap);
    if (sum(run.behind) <= run.behind.length * SLOWEST_INTERVAL_MS) run.brisk.push(...run.behind.splice(0));
    if (run.behind.length + run.brisk.length > REMEMBERED.gaps) this.run = undefined;
    if (run.delay !== undefined) {
      if (run.brisk.length < PROOF.gaps || sum(run.brisk) < PROOF.ms) return;
      this.delays = [...this.delays, run.delay].slice(-REMEMBERED.delays);
      run.delay = undefined;
    }
    this.gaps = [...this.gaps, ...run.brisk.splice(0)].slice(-REMEMBERED.gaps);
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
