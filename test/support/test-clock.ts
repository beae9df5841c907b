import { ManualClock } from '../../source/arcade/headless/manual-clock.js';

export class TestClock extends ManualClock {
  /** Lets time pass with the process frozen: timers fire late. */
  stall(ms) {
    this.time += ms;
    this.advance(0);
  }
}
