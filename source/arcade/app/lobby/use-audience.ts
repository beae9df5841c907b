import { useLayoutEffect, useState } from 'react';
import type { Cancel } from '../../../kit/rules/clock.js';
import type { Audience } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import type { LobbySession } from '../../lobby/lobby-session.js';

const REFRESH_MS = 250;

/** How many are watching the player's game. */
export function useAudience(lobby: LobbySession | undefined): Audience {
  const { clock } = useSession();
  const [count, setCount] = useState<Audience>(0);
  useLayoutEffect(() => {
    if (!lobby) return;
    let cancel: Cancel | null = null;
    let shown: Audience = 0;
    const look = () => {
      cancel = null;
      const now = lobby.isOffline ? 'offline' : (lobby.crowd.audiences.get(lobby.matchId ?? '') ?? 0);
      if (now !== shown) setCount(now);
      shown = now;
    };
    const unsubscribe = lobby.subscribe(() => {
      // Everyone looks at the same moment, so the crowd is counted once for all of them.
      cancel ??= clock.after(REFRESH_MS - (clock.now() % REFRESH_MS), look);
    });
    return () => {
      unsubscribe();
      cancel?.();
    };
  }, [lobby, clock]);
  return count;
}
