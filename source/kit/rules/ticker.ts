import type { Cancel, Clock } from './clock.js';

/** Ticks later than this, and than the clock's own slack, are dropped, not caught up: nobody could have reacted to them. */
const STALL_MS = 150;

/** Calls `tick` at a steady rate, however unevenly timers fire, starting at once. */
export function startTicker(clock: Clock, perSecond: number, tick: () => void): Cancel {
  const period = 1000 / perSecond;
  let due = clock.now();
  let running = true;
  let cancel = clock.after(0, wake);

  function wake(): void {
    const now = clock.now();
    if (now - due - STALL_MS > (clock.slackMs ?? 0)) due = now;
    // Timers count whole milliseconds, and may fire a fraction early.
    for (; running && due <= now + 1; due += period) tick();
    if (running) cancel = clock.after(due - clock.now(), wake);
  }

  return () => {
    running = false;
    cancel();
  };
}
