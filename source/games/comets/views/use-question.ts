import { useState } from 'react';
import { useStore } from 'zustand';
import type { Command } from '../../../core/game.js';
import type { ViewProps } from '../../../ui/cabinet.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import type { ModeView } from './mode-view.js';

/** While the mode has a question that the player has not answered, the way to answer it. */
export function useQuestion({ match, role }: ViewProps<unknown, CometsSnapshot>, mode: ModeView) {
  const asks = useStore(match.store, ({ snapshot }) => mode.asks?.(snapshot) ?? false);
  // The answer is played on the next tick, so the match must run while it is still asking.
  const [answered, setAnswered] = useState(false);
  if (answered && !asks) setAnswered(false);
  if (!asks || answered || role.kind !== 'player') return null;
  return (command: Command) => {
    role.send(command);
    setAnswered(true);
  };
}
