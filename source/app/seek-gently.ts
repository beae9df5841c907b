import type { Cancel, Clock } from '../core/clock.js';
import type { Match } from '../core/match.js';
import { type Replay, seek } from '../core/replay.js';

const SLICE_MS = 8;
/** Played between looks at the clock. */
const STEPS_AT_ONCE = 200;

interface Ends {
  arrived(): void;
  failed(error: unknown): void;
}

/**
 * Plays a match forwards to a step, a slice of time at once, so that a long game holds up no key and, on a server, no
 * other player. The first slice is played before this returns.
 */
export function seekGently(match: Match, replay: Replay, step: number, clock: Clock, ends: Ends): Cancel {
  const at = () => match.store.getState().steps;
  let cancel: Cancel | undefined;
  const slice = () => {
    const until = clock.now() + SLICE_MS;
    try {
      while (at() < step && clock.now() < until) seek(match, replay, Math.min(step, at() + STEPS_AT_ONCE));
    } catch (error) {
      return ends.failed(error);
    }
    if (at() < step) cancel = clock.after(0, slice);
    else ends.arrived();
  };
  slice();
  return () => cancel?.();
}
