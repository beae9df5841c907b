import type { Cancel, Clock } from '../../kit/rules/clock.js';

interface Timer {
  readonly due: number;
  action(): void;
}

/** A clock that moves only when told to. */
export class ManualClock implements Clock {
  time = 0;
  readonly timers = new Set<Timer>();

  constructor(readonly epoch = Date.UTC(2026, 2, 14, 12)) {}

  now(): number {
    return this.time;
  }

  date(): number {
    return this.epoch + this.time;
  }

  after(ms: number, action: () => void): Cancel {
    const timer = { due: this.time + Math.max(0, ms), action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Moves to the next timer that is due by `end`, and fires it. Answers whether there was one. */
  fireNext(end: number): boolean {
    let first: Timer | undefined;
    for (const timer of this.timers) if (timer.due <= end && (!first || timer.due < first.due)) first = timer;
    if (!first) return false;
    this.timers.delete(first);
    this.time = Math.max(this.time, first.due);
    first.action();
    return true;
  }

  /** Lets time pass, firing each timer at its moment. */
  advance(ms: number): void {
    const end = this.time + ms;
    while (this.fireNext(end));
    this.time = end;
  }
}
