import { couldBeDelay, type Rhythm, SLOWEST_INTERVAL_MS } from './rhythm.js';

/** A press that comes just when a first repeat is due is `doubtful`: only the next one can tell. */
export type Press = 'tap' | 'doubtful' | 'repeat';

/** Even a local keyboard's timing is this loose by the time it reaches us. */
const SLACK_MS = 14;
/** Presses this close shared a read, and their spacing says nothing. */
const SAME_READ_MS = 4;
/** No finger taps twice in this time. */
const INHUMAN_MS = 70;
/** This many gaps at the keyboard's pace are a hold, even if its start was missed. */
const CONVINCING_GAPS = 4;
/** Repeats that resume within this time were only held up. */
const HICCUP_MS = 400;

/** Tells repeats from taps by their timing, which is all that most terminals give. */
export class Repeats<Key> {
  private readonly rhythm: Rhythm;
  private last: { key: Key; at: number; gap: number; press: Press } | undefined;
  private repeatedAt = Number.NEGATIVE_INFINITY;
  private briskGaps = 0;

  constructor(rhythm: Rhythm) {
    this.rhythm = rhythm;
  }

  /** Milliseconds after a repeat at which the key must have been let go. */
  get longestInterval(): number {
    return this.rhythm.interval + this.allowance;
  }

  /** Milliseconds after a press at which it must have been a tap. */
  get longestDelay(): number {
    return this.rhythm.delay + this.allowance;
  }

  private get allowance(): number {
    return this.rhythm.jitter + SLACK_MS;
  }

  judge(key: Key, now: number): Press {
    if (this.last?.key !== key) this.forget();
    const last = this.last;
    const gap = last ? now - last.at : Number.POSITIVE_INFINITY;
    const press = last ? this.judgeGap(gap, last.gap, last.press, now) : 'tap';
    if (press === 'repeat') this.repeatedAt = now;
    this.last = { key, at: now, gap, press };
    return press;
  }

  forget(): void {
    this.last = undefined;
    this.repeatedAt = Number.NEGATIVE_INFINITY;
    this.briskGaps = 0;
  }

  private isDelay(gap: number): boolean {
    return this.rhythm.learned && Math.abs(gap - this.rhythm.delay) <= this.allowance;
  }

  private judgeGap(gap: number, gapBefore: number, pressBefore: Press, now: number): Press {
    const { learned, delay, interval } = this.rhythm;
    // Lateness does not add up: two repeats together are no later than one can be.
    const lateBefore = gapBefore < delay / 2 ? Math.max(0, gapBefore - interval) : 0;
    if (gap + lateBefore > this.longestInterval) {
      // A slow keyboard's first hold looks like this, and should count as one the moment it is learned.
      this.briskGaps = !learned && gap <= SLOWEST_INTERVAL_MS ? this.briskGaps + 1 : 0;
      // A finger that happens to tap at the keyboard's delay gives itself away by doing it again.
      return pressBefore === 'tap' && this.isDelay(gap) && !this.isDelay(gapBefore) ? 'doubtful' : 'tap';
    }
    if (this.isDelay(gapBefore) || now - this.repeatedAt < HICCUP_MS) return 'repeat';
    if (gap < SAME_READ_MS) return 'tap';
    this.briskGaps += 1;
    return this.briskGaps >= CONVINCING_GAPS || (gap <= INHUMAN_MS && couldBeDelay(gapBefore)) ? 'repeat' : 'tap';
  }
}
