import type { Cancel, Clock } from '../clock.js';
import type { Match } from '../match.js';
import { SLICE_MS, startWork, type Work } from '../work.js';
import { type Replay, seek } from './replay.js';

const MAX_STEPS_AT_ONCE = 64;

interface Ends {
  arrived(): void;
  failed(error: unknown): void;
  /** After each slice but the last: how much of the way is done, from 0 to 1. */
  readonly progressed?: ((share: number) => void) | undefined;
}

const stepsOf = ({ store }: Match) => store.getState().steps;

/** Most steps are quick, and are played in batches. A batch shrinks if they are slow, as among 10,000 comets. */
function* seeking(match: Match, replay: Replay, goal: number, clock: Clock): Work<void> {
  for (let batch = 1; stepsOf(match) < goal; ) {
    const began = clock.now();
    seek(match, replay, Math.min(goal, stepsOf(match) + batch));
    batch = clock.now() - began < SLICE_MS / 2 ? Math.min(MAX_STEPS_AT_ONCE, batch * 2) : Math.ceil(batch / 2);
    if (stepsOf(match) < goal) yield;
  }
}

/** Plays a match forwards to a step of its replay, in slices. The first slice is played before this returns. */
export function seekInSlices(match: Match, replay: Replay, goal: number, clock: Clock, ends: Ends): Cancel {
  const paused = () => ends.progressed?.(stepsOf(match) / goal);
  return startWork(seeking(match, replay, goal, clock), clock, { done: ends.arrived, failed: ends.failed, paused });
}
