import type { Cancel, Clock } from '../clock.js';
import type { Match } from '../match.js';
import { type Replay, seek } from './replay.js';

const SLICE_MS = 4;
/** Played between looks at the clock. It starts at one and doubles, as a step among 10,000 comets takes milliseconds. */
const MAX_STEPS_AT_ONCE = 64;

interface Ends {
  arrived(): void;
  failed(error: unknown): void;
  /** After each slice but the last: how much of the way is done, from 0 to 1. */
  readonly progressed?: ((share: number) => void) | undefined;
}

/**
 * Plays a match forwards to a step, a slice of time at once, so that a long game holds up no key and, on a server, no
 * other player. The first slice is played before this returns.
 */
export function seekInSlices(match: Match, replay: Replay, step: number, clock: Clock, ends: Ends): Cancel {
  const at = () => match.store.getState().steps;
  let cancel: Cancel | undefined;
  const slice = () => {
    const until = clock.now() + SLICE_MS;
    try {
      for (let steps = 1; at() < step && clock.now() < until; steps = Math.min(MAX_STEPS_AT_ONCE, steps * 2)) {
        seek(match, replay, Math.min(step, at() + steps));
      }
    } catch (error) {
      return ends.failed(error);
    }
    if (at() >= step) return ends.arrived();
    cancel = clock.after(0, slice);
    ends.progressed?.(at() / step);
  };
  slice();
  return () => cancel?.();
}
