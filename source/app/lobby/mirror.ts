import { createStore } from 'zustand/vanilla';
import type { Cancel, Clock } from '../../core/clock.js';
import type { Match, MatchState } from '../../core/match.js';

const RELAY_MS = 1;
/** A watcher who is further behind than this many steps jumps to the present. */
export const MOST_STEPS_BEHIND = 30;

export interface Mirror {
  /** It looks like the player's match, but has a store of its own and cannot be played. */
  readonly match: Match;
  /** Returns the way to stop. */
  follow(): Cancel;
}

/** A live match for a watcher. All that the player's tick does for it is to add a state to a short list. */
export function mirrorOf(live: Match, clock: Clock): Mirror {
  const store = createStore(() => live.store.getState());
  const refuse = () => false;
  const inert = { play: refuse, playAll: refuse, resetTo: refuse, noteAid() {} } satisfies Partial<Match>;

  function follow(): Cancel {
    const behind: MatchState<unknown>[] = [];
    let cancel: Cancel | null = null;
    const catchUp = () => {
      cancel = null;
      for (const state of behind.splice(0)) store.setState(state, true);
    };
    store.setState(live.store.getState(), true);
    const unsubscribe = live.store.subscribe((state) => {
      if (behind.length === MOST_STEPS_BEHIND) behind.length = 0;
      behind.push(state);
      cancel ??= clock.after(RELAY_MS, catchUp);
    });
    return () => {
      unsubscribe();
      cancel?.();
    };
  }

  return { match: Object.assign(Object.create(live), { store }, inert), follow };
}
