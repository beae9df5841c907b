import { useEffect } from 'react';
import { repeat } from '../../../kit/rules/clock.js';
import { useMemory } from '../../../kit/ui/hooks/use-memory.js';
import { useActive, useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';

/** From this round trip on, a player is at a clear disadvantage. */
const FAR_MS = 80;
const LOOK_EVERY_MS = 1000;
/** The setting which records that the player has been told. */
const TOLD = 'toldOfDistance';
const NOT_YET = { asked: false };

/** Tells a player whose app runs on a distant server, once, how to run it where they sit. It never covers a game. */
export function useDistanceNotice(): void {
  const { storage, player, nearerWays } = useApp().venue;
  const { clock, display, notify } = useSession();
  const [memory, active] = [useMemory(NOT_YET), useActive()];
  useEffect(() => {
    if (!active || !nearerWays?.connect || memory.getState().asked) return;
    const { connect, link } = nearerWays;
    let isOnTop = true;
    const tell = async (ms: number) => {
      const { settings, isUnknown } = await storage.profile(player);
      if (!isOnTop) return;
      memory.setState({ asked: true });
      if (settings[TOLD] || isUnknown) return;
      void storage.changeSettings(player, { [TOLD]: true });
      const lines = [`Each key takes ${Math.round(ms)} ms to show from here. To play with no delay, run:`, connect];
      notify([...lines, ...(link ? [`or open ${link}`] : [])].join('\n'));
    };
    const cancel = repeat(clock, LOOK_EVERY_MS, () => {
      const ms = display.link?.leastDelayMs ?? 0;
      if (ms < FAR_MS) return;
      cancel();
      void tell(ms);
    });
    return () => {
      isOnTop = false;
      cancel();
    };
  }, [active, nearerWays, memory, storage, player, clock, display, notify]);
}
