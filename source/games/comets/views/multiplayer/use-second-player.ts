import { useLayoutEffect, useMemo } from 'react';
import type { ViewProps } from '../../../../kit/ui/game-screens.js';
import { useSession, useTerminal } from '../../../../kit/ui/session.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import { Controls } from '../flight/controls.js';
import type { ModeView } from '../mode-view.js';
import { togetherKeys } from './keys.js';

/** A terminal that reports no releases repeats only the last key, so two cannot share its keyboard. */
export function useSecondHasMouse(): boolean {
  return useTerminal('keyboard') === 'presses';
}

/** The controls of a second player at this terminal, under the name of what they listen to. */
export function useSecondPlayer(
  { match, role }: ViewProps<unknown, CometsSnapshot>,
  mode: ModeView,
): { readonly keys?: Controls; readonly mouse?: Controls } {
  const session = useSession();
  const byMouse = useSecondHasMouse();
  const [seat, steer] = role.kind === 'player' ? [role.seats[1], role.steer] : [];
  const controls = useMemo(
    () => (seat === undefined ? undefined : new Controls(mode.feel, session, { keys: togetherKeys, aims: true })),
    [seat, mode.feel, session],
  );
  useLayoutEffect(() => {
    if (!controls || seat === undefined) return;
    return steer?.(() => controls.command(mode.ownShip?.(match.store.getState().snapshot, seat) ?? null), seat);
  }, [controls, steer, seat, mode, match]);
  return byMouse ? { mouse: controls } : { keys: controls };
}
