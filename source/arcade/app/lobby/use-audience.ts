import { useLayoutEffect } from 'react';
import type { Cancel } from '../../../kit/rules/clock.js';
import type { Painter } from '../../../kit/terminal/compositor.js';
import { useSession } from '../../../kit/ui/session.js';
import type { LobbySession } from '../../lobby/lobby-session.js';

const REFRESH_MS = 250;
/** Just under the title or the status line. Any text that is there stays on top. */
const ROW = 1;

/** Tells a player how many are watching their game. It is painted, so that a watcher costs the player no render. */
export function useAudience(place: LobbySession | undefined): void {
  const { clock, display, terminal } = useSession();
  useLayoutEffect(() => {
    if (!place || !display) return;
    let cancel: Cancel | null = null;
    let remove: Cancel | null = null;
    const locate = () => ({ column: 0, row: ROW, columns: terminal.getState().size.columns, rows: 1 });
    const show = () => {
      cancel = null;
      remove?.();
      const count = place.matchId === undefined ? 0 : (place.crowd.audiences.get(place.matchId) ?? 0);
      const paint: Painter = (surface) => void surface.centredText(0, ` ${count} watching `, { tone: 'pink' });
      // Added anew each time, to lie over the canvas of a game that began since.
      remove = count > 0 ? display.add({ locate, paint }) : null;
    };
    const unsubscribe = place.subscribe(() => {
      // Everyone looks at the same moment, so the crowd is counted once for all of them.
      cancel ??= clock.after(REFRESH_MS - (clock.now() % REFRESH_MS), show);
    });
    return () => {
      for (const stop of [unsubscribe, cancel, remove]) stop?.();
    };
  }, [place, clock, display, terminal]);
}
