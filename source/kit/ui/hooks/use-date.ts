import { useEffect, useState } from 'react';
import { MINUTE_MS } from '../../rules/seed.js';
import { useActive, useSession } from '../session.js';

/** The date, rounded down to a whole number of `stepMs`. The component renders again when that changes, if `isLive`. */
export function useDate(stepMs: number, isLive = true): number {
  const { clock } = useSession();
  const isWatched = useActive() && isLive;
  const now = clock.date() - (clock.date() % stepMs);
  const [, setSeen] = useState(now);
  useEffect(() => {
    if (!isWatched) return;
    // Every minute, since one long timer would be late by as long as the machine had slept.
    function look(): void {
      setSeen(clock.date() - (clock.date() % stepMs));
      cancel = wait();
    }
    const wait = () => clock.after(MINUTE_MS - (clock.date() % MINUTE_MS), look);
    let cancel = wait();
    return () => cancel();
  }, [clock, stepMs, isWatched]);
  return now;
}
