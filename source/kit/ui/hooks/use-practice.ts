import { useCallback, useSyncExternalStore } from 'react';
import type { MatchView } from '../../rules/match.js';

/** Whether a match is practice at a daily, which storage says a moment after the start. */
export function usePractice({ store }: Pick<MatchView, 'store'>): boolean {
  const subscribe = useCallback(
    (changed: () => void) => store.subscribe((now, before) => now.aids !== before.aids && changed()),
    [store],
  );
  return useSyncExternalStore(subscribe, () => store.getState().aids.includes('practice'));
}
