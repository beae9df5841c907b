import type { Clock } from '../../../kit/rules/clock.js';
import { SLICE_MS } from '../../../kit/rules/work.js';
import { perSecond, TokenBucket } from '../../lobby/token-bucket.js';

/** Of each second, what one connection's keys and commands may take before they have to queue. */
const SHARE_MS = 40;
/** After each queued turn the thread is left to the games for this many times as long. */
const REST_PER_WORK = 3;
const STUCK_MS = 10_000;

/** Node settles promises between two immediates, so what the work sets going is timed with it. */
function timed(clock: Clock, work: () => void, done: (ms: number) => void): void {
  let startedAt = 0;
  setImmediate(() => {
    startedAt = clock.now();
    work();
  });
  setImmediate(() => done(clock.now() - startedAt));
}

/** The queue of all who have overdrawn their share. However many they are, they get a quarter of the thread. */
export class OverdraftQueue {
  private readonly waiting: (() => void)[] = [];
  private busy = false;
  private movedAt = 0;

  constructor(private readonly clock: Clock) {}

  /** Work is waiting and none is being done, so whoever overdraws will never be answered. */
  get isStuck(): boolean {
    return this.busy && this.clock.now() - this.movedAt > STUCK_MS;
  }

  take(work: () => void): void {
    this.waiting.push(work);
    if (!this.busy) this.next();
  }

  private next(): void {
    this.busy = this.waiting.length > 0;
    this.movedAt = this.clock.now();
    const rest = (ms: number) => this.rest(ms * REST_PER_WORK);
    if (this.busy) timed(this.clock, () => this.work(), rest);
  }

  private work(): void {
    const until = this.clock.now() + SLICE_MS;
    for (let left = this.waiting.length; left > 0 && this.clock.now() < until; left--) this.waiting.shift()?.();
  }

  private rest(ms: number): void {
    if (ms < 1) this.next();
    else this.clock.after(ms, () => this.next());
  }
}

/** One connection's share of the thread on which every game runs. */
export class ThreadShare {
  private readonly bucket: TokenBucket;

  constructor(
    private readonly queue: OverdraftQueue,
    private readonly clock: Clock,
  ) {
    this.bucket = new TokenBucket(perSecond(SHARE_MS), clock);
  }

  get isOverdrawn(): boolean {
    return this.bucket.spend(0) > 0;
  }

  charge(ms: number): void {
    this.bucket.spend(ms);
  }

  /** Does work that must not throw, once the event loop has come round or, if overdrawn, in its turn. */
  soon(work: () => void): void {
    if (this.isOverdrawn) this.queue.take(work);
    else timed(this.clock, work, (ms) => this.charge(ms));
  }
}
