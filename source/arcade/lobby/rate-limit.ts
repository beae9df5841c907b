import type { Clock } from '../../kit/rules/clock.js';

export interface Rate {
  /** So many at once, and then one in every so many milliseconds. */
  readonly burst: number;
  readonly everyMs: number;
}

/** One rate for each of many keys, as the generic cell rate algorithm has it: a key is only the time when it is clear. */
export class RateLimit {
  private readonly clearAt = new Map<string, number>();

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {}

  /** Milliseconds until the key may spend again: 0 for now. */
  waitOf(key: string): number {
    const { burst, everyMs } = this.rate;
    const clearAt = this.clearAt.get(key);
    return clearAt === undefined ? 0 : Math.max(0, clearAt - (burst - 1) * everyMs - this.clock.now());
  }

  spend(key: string): void {
    const now = this.clock.now();
    const clearAt = Math.max(now, this.clearAt.get(key) ?? now) + this.rate.everyMs;
    // The map is in order of last use, so the keys that can be forgotten are at its front.
    this.clearAt.delete(key);
    for (const [old, at] of this.clearAt) {
      if (at > now) break;
      this.clearAt.delete(old);
    }
    this.clearAt.set(key, clearAt);
  }
}
