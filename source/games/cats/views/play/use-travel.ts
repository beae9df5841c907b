import { useLayoutEffect, useRef } from 'react';
import type { MatchView } from '../../../../kit/rules/match.js';
import { useSession } from '../../../../kit/ui/session.js';
import type { Travel } from '../picture/herd.js';

/** Tells a painter how far the latest turn has got. The game never waits for it: a new turn just takes its place. */
export function useTravel<Snapshot>(match: MatchView<unknown, Snapshot>): (now: number) => Travel<Snapshot> | null {
  const { clock } = useSession();
  const latest = useRef<{ readonly from: Snapshot; readonly at: number }>(null);
  useLayoutEffect(() => {
    latest.current = null;
    return match.store.subscribe(({ steps }, before) => {
      if (steps === before.steps + 1) latest.current = { from: before.snapshot, at: clock.now() };
      else if (steps !== before.steps) latest.current = null;
    });
  }, [match, clock]);
  return (now) => latest.current && { from: latest.current.from, elapsedMs: now - latest.current.at };
}
