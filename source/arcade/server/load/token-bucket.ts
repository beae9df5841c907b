import type { Clock } from '../../../kit/rules/clock.js';

// Long enough for the input that piles up behind a hiccup in the network to arrive at once.
const BURST_SECONDS = 4;

/** A token bucket that may be overdrawn. */
export class TokenBucket {
  private balance: number;
  private checkedAt: number;

  constructor(
    private readonly perSecond: number,
    private readonly clock: Clock,
  ) {
    this.balance = perSecond * BURST_SECONDS;
    this.checkedAt = clock.now();
  }

  /** Returns the milliseconds until the debt is paid off: 0 while within the rate. */
  spend(amount: number): number {
    const now = this.clock.now();
    const earned = ((now - this.checkedAt) * this.perSecond) / 1000;
    this.checkedAt = now;
    this.balance = Math.min(this.balance + earned, this.perSecond * BURST_SECONDS) - amount;
    return Math.max(0, (-this.balance * 1000) / this.perSecond);
  }
}
