import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { canBeRaced } from '../../../kit/game/catalogue.js';
import type { MatchView } from '../../../kit/rules/match.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { useOver } from '../../../kit/ui/hooks/use-match-state.js';
import { type Ghost, type Rivals, resultKeys } from '../../../kit/ui/rivals.js';
import { useSession, useSetting } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { useApp } from '../app-context.js';
import { GhostRun, isRunOf } from './ghost-run.js';
import { loadRivals, recallGhost, rememberGhost, type StoredRivals } from './rivals.js';

const NOBODY: StoredRivals & { readonly recalled?: Ghost | null } = { targets: [], ownBest: null };

export interface Race extends Pick<Rivals, 'targets' | 'ghost' | 'hints'> {
  /** What starts the same race again. */
  readonly start: Start;
}

/** The scores that a game is played against, and its ghost: the one asked for, or else the player's own best. */
export function useRace(start: Start, match: MatchView, resumed: boolean): Race {
  const { venue } = useApp();
  const { changeSettings } = useSession();
  const isRace = canBeRaced(venue.catalogue, match.game) && !start.practice;
  const isPlayed = isRace && !start.autopilot;
  // The next level's start is copied from this one, so its ghost may be of another game.
  const [asked] = useState(() => (isRace && start.ghost && isRunOf(start.ghost.replay, match) ? start.ghost : null));
  const [{ targets, ownBest, recalled }, setRivals] = useState(NOBODY);
  useEffect(() => {
    if (!isPlayed) return;
    if (asked) rememberGhost(venue, asked);
    void Promise.all([loadRivals(venue, match), resumed ? recallGhost(venue, match) : null]).then(([rivals, ghost]) => {
      // An answer that comes after the end may have this very game for its best.
      if (match.store.getState().outcome) return;
      if (rivals.targets.length > 0 || rivals.ownBest || ghost) setRivals({ ...rivals, recalled: ghost });
    });
  }, [venue, match, isPlayed, asked, resumed]);

  // A ghost that was asked for is shown whatever the setting says, and hiding it leaves the setting alone.
  const chosen = asked ?? recalled;
  const [showsChosen, showChosen] = useState(true);
  const showsOwn = useSetting('ghost');
  const [rival, shown] = chosen ? [chosen, showsChosen] : [ownBest, showsOwn];
  const run = useMemo(() => rival && new GhostRun(rival.replay, match, venue.clock), [rival, match, venue]);
  useLayoutEffect(() => (shown ? run?.follow() : undefined), [run, shown]);
  const ghost = useMemo(
    () => (rival && run && shown ? { name: rival.name, match: run.match, lastStep: rival.replay.steps } : null),
    [rival, run, shown],
  );

  const over = useOver(match);
  const toggle = () => (chosen ? showChosen(!shown) : changeSettings({ ghost: !shown }));
  useKeys(resultKeys, { ghost: rival && !over && toggle });
  return {
    targets,
    ghost,
    hints: rival && !over ? [[resultKeys.ghost, `ghost: ${shown ? 'on' : 'off'}`]] : [],
    start: recalled ? { ...start, seed: match.seed, ghost: recalled } : start,
  };
}
