import type { Clock } from './clock.js';
import { throwLater } from './clock.js';
import type { MatchView } from './match.js';

/** Someone else's match. Its listeners run inside its tick, so what they throw is taken back to the owner of `clock`. */
export function guardedMatch(match: MatchView, clock: Clock): MatchView {
  const { game, seed, setup, store } = match;
  const subscribe: typeof store.subscribe = (listener) =>
    store.subscribe((state, before) => {
      try {
        listener(state, before);
      } catch (error) {
        throwLater(clock, error);
      }
    });
  return {
    game,
    seed,
    setup,
    store: { ...store, subscribe },
    logFrom: (step) => match.logFrom(step),
    awaits: (seat) => match.awaits(seat),
    get log() {
      return match.log;
    },
  };
}
