import type { Clock } from '../core/clock.js';
import type { Match } from '../core/match.js';
import { type Replay, seek } from '../core/replay.js';

const STEPS_AT_ONCE = 2000;

/** Seeks a slice at a time, so that a long game holds up no key and, on a server, no other player. */
export async function seekGently(match: Match, replay: Replay, step: number, clock: Clock, stop: AbortSignal) {
  const target = Math.max(0, Math.min(step, replay.steps));
  let at = match.store.getState().steps;
  if (target < at) at = 0;
  while (!stop.aborted) {
    at = Math.min(target, at + STEPS_AT_ONCE);
    seek(match, replay, at);
    if (at === target) return;
    await new Promise<void>((resolve) => clock.after(0, resolve));
  }
}
