import { useEffect } from 'react';
import { repeat } from '../../../kit/rules/clock.js';
import { useActive, useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';
import { FAR_MS, tellOfDistance } from '../distance-notice.js';

const LOOK_EVERY_MS = 1000;

/** Gives the notice of distance in the menu, so that it never covers a game. */
export function useDistanceNotice(): void {
  const { venue } = useApp();
  const { clock, display, notify } = useSession();
  const active = useActive();
  useEffect(() => {
    if (!active || !venue.nearerWays) return;
    let isOnTop = true;
    const tell = (text: string) => {
      if (isOnTop) notify(text);
      return isOnTop;
    };
    const cancel = repeat(clock, LOOK_EVERY_MS, () => {
      const ms = display.link?.leastDelayMs ?? 0;
      if (ms < FAR_MS) return;
      cancel();
      void tellOfDistance(venue, ms, tell);
    });
    return () => {
      isOnTop = false;
      cancel();
    };
  }, [active, venue, clock, display, notify]);
}
