import type { Clock } from '../../kit/rules/clock.js';

/** `burst` at once, and then one in every `everyMs`. */
export interface Rate {
  readonly burst: number;
  readonly everyMs: number;
}

/** Long enough for the input that piles up behind a hiccup in the network to arrive at once. */
const BURST_SECONDS = 4;

export const perSecond = (amount: number): Rate => ({ burst: amount * BURST_SECONDS, everyMs: 1000 / amount });

/** A token bucket that may be overdrawn. */
export class TokenBucket {
  private balance: number;
  private checkedAt: number;

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {
    this.balance = rate.burst;
    this.checkedAt = clock.now();
  }

  /** Milliseconds until it holds so many tokens: 0 if it does now. */
  waitFor(amount = 1): number {
    const { burst, everyMs } = this.rate;
    const now = this.clock.now();
    this.balance = Math.min(burst, this.balance + (now - this.checkedAt) / everyMs);
    this.checkedAt = now;
    return Math.max(0, (amount - this.balance) * everyMs);
  }

  /** Spends whether or not it can afford to. Answers with the milliseconds until any debt is paid off. */
  spend(amount = 1): number {
    const waitMs = this.waitFor(amount);
    this.balance -= amount;
    return waitMs;
  }

  /** Spends a token if there is one, and answers whether there was. */
  take(): boolean {
    return this.waitFor() === 0 && this.spend() === 0;
  }
}

/** A bucket for each of many keys, such as addresses. One that has filled up again is forgotten. */
export class TokenBuckets {
  private readonly buckets = new Map<string, TokenBucket>();

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {}

  of(key: string): TokenBucket {
    const { buckets, rate } = this;
    const bucket = buckets.get(key) ?? new TokenBucket(rate, this.clock);
    // The map is in order of last use, so the full ones are at its front.
    buckets.delete(key);
    for (const [old, each] of buckets) {
      if (each.waitFor(rate.burst) > 0) break;
      buckets.delete(old);
    }
    buckets.set(key, bucket);
    return bucket;
  }
}
