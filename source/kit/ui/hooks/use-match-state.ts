import { useCallback, useSyncExternalStore } from 'react';
import type { MatchView } from '../../rules/match.js';

type Watched = Pick<MatchView, 'store'>;

/** Subscribes to one field of a match's state, because asking React on every tick costs more than some ticks do. */
function useChangesTo(match: Watched | undefined, field: 'outcome' | 'aids') {
  const store = match?.store;
  return useCallback(
    (changed: () => void) => store?.subscribe((now, before) => now[field] !== before[field] && changed()) ?? (() => {}),
    [store, field],
  );
}

/** Whether a match has ended. */
export function useOver(match: Watched | undefined): boolean {
  return useSyncExternalStore(useChangesTo(match, 'outcome'), () => Boolean(match?.store.getState().outcome));
}

/** Whether a match is practice at a daily, which storage says a moment after the start. */
export function usePractice(match: Watched): boolean {
  return useSyncExternalStore(useChangesTo(match, 'aids'), () => match.store.getState().aids.includes('practice'));
}
