import { useLayoutEffect, useRef } from 'react';
import { startTicker } from '../core/ticker.js';
import { useActive, useSession } from './session.js';

/** Calls `tick` so many times a second while this screen is on top. At a rate of 0 there is no timer. */
export function useTicker(perSecond: number, tick: () => void): void {
  const { clock } = useSession();
  const rate = useActive() ? perSecond : 0;
  const latest = useRef(tick);
  useLayoutEffect(() => {
    latest.current = tick;
  });
  useLayoutEffect(() => (rate > 0 ? startTicker(clock, rate, () => latest.current()) : undefined), [clock, rate]);
}
