import { useLayoutEffect, useRef, useState } from 'react';
import type { Cancel } from '../../core/clock.js';
import { useActive, useSession } from '../../ui/session.js';
import type { Place, Presence } from './lobby.js';

/**
 * Something about who is present, at most `afterMs` out of date. It is read on this visitor's own timer, so that the
 * player who made the change does none of the work and meets none of its errors.
 */
export function usePresent<Part>(place: Place, afterMs: number, select: (present: readonly Presence[]) => Part): Part {
  const { clock } = useSession();
  const active = useActive();
  const latest = useRef(select);
  const [part, setPart] = useState(() => select(place.present.getState()));
  useLayoutEffect(() => {
    latest.current = select;
  });
  useLayoutEffect(() => {
    if (!active) return;
    let cancel: Cancel | null = null;
    let shown: unknown = Symbol('nothing yet');
    const read = () => {
      cancel = null;
      const now = latest.current(place.present.getState());
      // React may render once more before it finds that nothing has changed, and each commit costs milliseconds.
      if (now !== shown) setPart(() => now);
      shown = now;
    };
    read();
    const unsubscribe = place.present.subscribe(() => {
      cancel ??= clock.after(afterMs, read);
    });
    return () => {
      unsubscribe();
      cancel?.();
    };
  }, [place, clock, afterMs, active]);
  return part;
}
