import { useState, useSyncExternalStore } from 'react';
import type { Command } from '../../../../kit/rules/rules.js';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import type { ModeView } from '../mode-view.js';

/** Most modes never ask, and need not be asked so on every tick. */
const hearNothing = () => () => {};

/** While the mode has a question that the player has not answered, the way to answer it. */
export function useQuestion({ match, role }: ViewProps<unknown, CometsSnapshot>, mode: ModeView) {
  const { store } = match;
  const asks = useSyncExternalStore(
    mode.asks ? store.subscribe : hearNothing,
    () => mode.asks?.(store.getState().snapshot) ?? false,
  );
  // The answer is played on the next tick, so the match must run while it is still asking.
  const [answered, setAnswered] = useState(false);
  if (answered && !asks) setAnswered(false);
  if (!asks || answered || role.kind !== 'player') return null;
  return (command: Command) => {
    role.send(command);
    setAnswered(true);
  };
}
