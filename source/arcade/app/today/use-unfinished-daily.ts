import { useEffect } from 'react';
import type { MatchView } from '../../../kit/rules/match.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { useActive } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';
import { firstAttemptAt } from './results.js';

/** A new attempt at a daily would turn an unfinished first one into practice, so that one is continued in its place. */
export function useUnfinishedDaily(start: Start, { seed, store }: MatchView): void {
  const { venue, resumeInstead } = useApp();
  const isActive = useActive();
  useEffect(() => {
    const isUntouched = () => store.getState().steps === 0;
    if (!isActive || !dayOfSeed(seed) || start.autopilot || !isUntouched()) return;
    let isWanted = true;
    void venue.storage.saves(venue.player).then((saves) => {
      const save = firstAttemptAt(start, saves);
      if (save && isWanted && isUntouched()) resumeInstead(save);
    });
    return () => {
      isWanted = false;
    };
  }, [venue, resumeInstead, isActive, start, seed, store]);
}
