import { useCallback, useSyncExternalStore } from 'react';
import type { MatchView } from '../../rules/match.js';

/** Whether a match has ended. React hears only of that, as asking it on every tick costs more than some ticks do. */
export function useOver(match: Pick<MatchView, 'store'> | undefined): boolean {
  const store = match?.store;
  const subscribe = useCallback(
    (changed: () => void) =>
      store?.subscribe((now, before) => now.outcome !== before.outcome && changed()) ?? (() => {}),
    [store],
  );
  return useSyncExternalStore(subscribe, () => Boolean(store?.getState().outcome));
}
