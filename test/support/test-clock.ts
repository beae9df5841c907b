/** A clock that moves only when told to. */
export class TestClock {
  time = 0;
  timers = new Set();

  constructor(readonly epoch = Date.UTC(2026, 2, 14, 12)) {}

  now() {
    return this.time;
  }

  date() {
    return this.epoch + this.time;
  }

  after(ms, action) {
    const timer = { due: this.time + Math.max(0, ms), action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Lets time pass, firing each timer at its moment. */
  advance(ms) {
    const end = this.time + ms;
    for (let timer = this.firstDue(end); timer; timer = this.firstDue(end)) {
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.due);
      timer.action();
    }
    this.time = end;
  }

  /** Lets time pass with the process frozen: timers fire late. */
  stall(ms) {
    this.time += ms;
    this.advance(0);
  }

  firstDue(end) {
    return [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due)[0];
  }
}
