export type Cancel = () => void;

export function cancelAll(cancels: readonly Cancel[]): Cancel {
  return () => {
    for (const cancel of cancels) cancel();
  };
}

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

/** Calls `action` after every `ms`. Time that is lost is not made up, as it is by `startTicker`. */
export function repeat(clock: Clock, ms: number, action: () => void): Cancel {
  function wake(): void {
    // First, so that the action may cancel it.
    cancel = clock.after(ms, wake);
    action();
  }
  let cancel = clock.after(ms, wake);
  return () => cancel();
}

/** Throws from one of the clock's timers, so that only the clock's owner fails. On a server that is one visit. */
export function throwLater(clock: Clock, error: unknown): void {
  clock.after(0, () => {
    throw error;
  });
}
