import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { ThreadShare } from '../load/thread-share.js';

/** The clock of one visit. What its timers throw ends that visit alone, and none of them fires once it is over. */
export class VisitClock implements Clock {
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly share: ThreadShare,
    private readonly fail: (error: unknown) => void,
  ) {}

  get slackMs(): number | undefined {
    return this.clock.slackMs;
  }

  now(): number {
    return this.clock.now();
  }

  date(): number {
    return this.clock.date();
  }

  after(ms: number, action: () => void): Cancel {
    if (ms !== 0) return this.clock.after(ms, () => this.run(action));
    // This is how long work, such as finding a saved game's place, asks to go on with its next slice.
    let wanted = true;
    this.share.soon(() => wanted && this.run(action));
    return () => {
      wanted = false;
    };
  }

  stop(): void {
    this.stopped = true;
  }

  private run(action: () => void): void {
    try {
      if (!this.stopped) action();
    } catch (error) {
      this.fail(error);
    }
  }
}
