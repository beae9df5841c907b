import { useLayoutEffect, useRef, useState } from 'react';
import type { Cancel } from '../../../kit/rules/clock.js';
import { useActive, useSession } from '../../../kit/ui/session.js';
import type { Crowd } from '../../lobby/crowd.js';
import type { LobbySession } from '../../lobby/lobby-session.js';

/**
 * Some plain data about who is present, at most `afterMs` out of date. It is read on this visitor's own timer, so that
 * the player who made the change does none of the work and meets none of its errors.
 */
export function useCrowd<Part>(lobby: LobbySession | undefined, afterMs: number, select: (crowd: Crowd) => Part) {
  const { clock } = useSession();
  const active = useActive();
  const latest = useRef(select);
  const [part, setPart] = useState(() => lobby && select(lobby.crowd));
  useLayoutEffect(() => {
    latest.current = select;
  });
  const shown = useRef<string>(null);
  shown.current ??= JSON.stringify(part ?? null);
  useLayoutEffect(() => {
    if (!active || !lobby) return;
    let cancel: Cancel | null = null;
    const read = () => {
      cancel = null;
      const now = latest.current(lobby.crowd);
      const text = JSON.stringify(now ?? null);
      // Each commit costs milliseconds.
      if (text !== shown.current) setPart(() => now);
      shown.current = text;
    };
    read();
    const unsubscribe = lobby.subscribe(() => {
      cancel ??= clock.after(afterMs, read);
    });
    return () => {
      unsubscribe();
      cancel?.();
    };
  }, [lobby, clock, afterMs, active]);
  return part;
}
