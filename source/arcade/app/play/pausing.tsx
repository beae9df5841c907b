import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { MatchView } from '../../../kit/rules/match.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import type { PlayerRole } from '../../../kit/ui/game-screens.js';
import { Hints } from '../../../kit/ui/hints.js';
import { useOver } from '../../../kit/ui/hooks/use-match-state.js';
import { actionFor, commonKeys, type Keymap } from '../../../kit/ui/keymap.js';
import { useIsShown } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useEvents, useKeys } from '../../../kit/ui/use-keys.js';

type SetRunning = PlayerRole['setRunning'];

/** A match of ticks runs only while its screen can be seen, whatever its view asks for through the result. */
export function useRunningWhileShown(match: MatchView, setRunning: SetRunning): SetRunning {
  const isShown = useIsShown();
  const state = useRef({ isWanted: false, isShown });
  const guarded = useMemo(() => {
    if (!setRunning || match.game.pace.by === 'turn') return setRunning;
    return (isWanted: boolean) => {
      state.current.isWanted = isWanted;
      setRunning(isWanted && state.current.isShown);
    };
  }, [match, setRunning]);
  useLayoutEffect(() => {
    if (state.current.isShown === isShown) return;
    state.current.isShown = isShown;
    if (state.current.isWanted) guarded?.(true);
  }, [guarded, isShown]);
  return guarded;
}

interface Props {
  readonly match: MatchView;
  readonly role: PlayerRole;
  /** The game's own, with `pause` among them. */
  readonly keys: Keymap;
}

/** "Ready?" and "Paused" for a game of ticks that has none of its own. Any of the game's keys goes on. */
export function PauseDialog({ match, role: { kind, resumed, setRunning }, keys }: Props) {
  const { settings } = useSession();
  const [isShown, over] = [useIsShown(), useOver(match)];
  const [notice, setNotice] = useState(kind === 'autopilot' ? null : resumed ? 'Paused' : 'Ready?');
  if (!isShown && notice === null) setNotice('Paused');
  useLayoutEffect(() => setRunning?.(notice === null), [setRunning, notice]);

  const isWaiting = notice !== null && isShown && !over;
  useKeys(commonKeys, { confirm: isWaiting && (() => setNotice(null)) });
  useEvents((event) => {
    if (event.type === 'focus' && !event.focused) setNotice(notice ?? 'Paused');
    if (event.type !== 'key' || event.action !== 'press' || over) return false;
    const action = actionFor(keys, event, settings.getState().keys);
    if (action) setNotice(action === 'pause' && notice === null ? 'Paused' : null);
    return action === 'pause';
  });
  if (!isWaiting) return null;
  return (
    <Dialog title={notice}>
      <Hints hints={[[commonKeys.confirm, notice === 'Ready?' ? 'start' : 'go on']]} />
    </Dialog>
  );
}
