import { useLayoutEffect } from 'react';
import { repeat } from '../../../kit/rules/clock.js';
import { useSession } from '../../../kit/ui/session.js';
import type { TellRoom } from '../../lobby/room/messages.js';

const STALLED_MS = 2000;
const LOOK_EVERY_MS = 500;

/** Tells a room when the terminal has stopped answering, so that the player's keys are released and the others know. */
export function useStallWatch(tell: TellRoom): void {
  const { clock, display } = useSession();
  useLayoutEffect(() => {
    let wasStalled = false;

    const look = () => {
      const isStalled = (display.link?.silentMs ?? 0) > STALLED_MS;
      if (isStalled !== wasStalled) tell({ type: isStalled ? 'away' : 'back' });
      wasStalled = isStalled;
    };
    look();
    return repeat(clock, LOOK_EVERY_MS, look);
  }, [tell, clock, display]);
}
