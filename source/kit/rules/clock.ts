export type Cancel = () => void;

/** Time, handed in from outside so that tests can hold it still. */
export interface Clock {
  /** Milliseconds from an arbitrary start. It never runs backwards. */
  now(): number;
  /** Milliseconds since 1970, for dates. */
  date(): number;
  after(ms: number, action: () => void): Cancel;
  /** How long it may hold a timer back on purpose just now, as a busy server's does. */
  readonly slackMs?: number;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, action) {
    // Node keeps a list of timers for each distinct delay, and would round this one down. It warns of a negative one.
    const timer = setTimeout(action, Math.max(0, Math.ceil(ms)));
    return () => clearTimeout(timer);
  },
};

/** Makes an error the trouble of whoever owns the clock. On a server that is one visit. */
export function throwLater(clock: Clock, error: unknown): void {
  clock.after(0, () => {
    throw error;
  });
}
