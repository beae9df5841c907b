import { type Clock, systemClock } from '../clock.js';
import type { Match } from '../match.js';
import { Refusal } from '../refusal.js';
import { grouped } from '../text/wording.js';
import type { Replay } from './replay.js';
import { seekInSlices } from './seek-in-slices.js';

const BILLION = 1e9;
/** In the units of `Game.work`. The fullest layout, with fire held for over an hour, is within it. */
export const MAX_WORK = 250 * BILLION;

/** Lets all that waits have its turn, without a timer's idle millisecond. */
const eagerClock: Clock = {
  ...systemClock,
  after(_, action) {
    const turn = setImmediate(action);
    return () => clearImmediate(turn);
  },
};

export class TooMuchWork extends Refusal {
  override name = 'TooMuchWork';
}

interface Options {
  readonly mostWork?: number | undefined;
  /** Hears how much is done, from 0 to 1. */
  readonly progressed?: (share: number) => void;
}

/** Plays a replay's match to its end with nobody watching, or refuses at once if that would take too long. */
export async function playThrough(match: Match, replay: Replay, options: Options = {}): Promise<void> {
  const { mostWork = MAX_WORK, progressed } = options;
  const work = match.game.work?.(match.setup, replay.log) ?? 0;
  if (work > mostWork) {
    const [needed, most] = [work, mostWork].map((tests) => grouped(Math.ceil(tests / BILLION)));
    throw new TooMuchWork(`the replay needs about ${needed} billion collision tests, and the limit is ${most} billion`);
  }
  await new Promise<void>((arrived, failed) => {
    seekInSlices(match, replay, replay.steps, eagerClock, { arrived, failed, progressed });
  });
}
