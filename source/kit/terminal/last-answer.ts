import type { Cancel, Clock } from '../rules/clock.js';

/** A terminal that has said nothing this long after the first query is taken never to answer. */
const MUTE_AFTER_MS = 3000;
/** How long to wait on leaving: for a mute terminal, and for any other beyond its own round trip. */
const WAIT_MS = { mute: 300, answering: 1500 };

/** Counts the queries that close each exchange, so that none of their answers is left for the shell to read. */
export class LastAnswer {
  private due = 1;
  private readonly firstAskedAt: number;
  private roundTrip: number | undefined;
  private finish: (() => void) | undefined;
  private cancelTimer: Cancel | undefined;

  /** Made as the first query is sent. */
  constructor(private readonly clock: Clock) {
    this.firstAskedAt = clock.now();
  }

  heard(): void {
    this.roundTrip ??= Math.min(this.clock.now() - this.firstAskedAt, MUTE_AFTER_MS);
    this.due--;
    this.review();
  }

  /** Call as the last query is sent. Resolves once it is answered, or there is no more hope of that. */
  wait(): Promise<void> {
    this.due++;
    return new Promise((resolve) => {
      this.finish = resolve;
      this.review();
    });
  }

  private review(): void {
    if (!this.finish) return;
    this.cancelTimer?.();
    if (this.due <= 0) this.finish();
    else this.cancelTimer = this.clock.after(this.longestWait, this.finish);
  }

  private get longestWait(): number {
    if (this.roundTrip !== undefined) return this.roundTrip + WAIT_MS.answering;
    return Math.max(WAIT_MS.mute, this.firstAskedAt + MUTE_AFTER_MS - this.clock.now());
  }
}
