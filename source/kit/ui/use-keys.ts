import { useLayoutEffect, useRef, useState } from 'react';
import type { MouseMode, PlayerEvent } from '../terminal/terminal.js';
import { useTouch } from './browser/use-touch.js';
import { useMemory } from './hooks/use-memory.js';
import type { InputHandler } from './input-router.js';
import { actionFor, type Keymap } from './keymap.js';
import { useActive, useSession, useSetting } from './session.js';

/**
 * Hears every event while this screen is on top, unless a newer component or a later hook deals with it first. A screen
 * has dozens of parts that hear `only` the mouse, which a key then need not visit.
 */
export function useEvents(handler: InputHandler, only?: PlayerEvent['type']): void {
  const { input } = useSession();
  const active = useActive();
  const [rank] = useState(() => input.nextRank());
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  useLayoutEffect(
    () => (active ? input.listen(rank, (event) => latest.current(event), only) : undefined),
    [input, rank, active, only],
  );
}

/** Does the actions that have a handler when their keys are pressed. */
export function useKeys<Name extends string>(
  keys: Keymap<Name>,
  handlers: Partial<Record<NoInfer<Name>, (() => void) | false | null>>,
): void {
  const { settings } = useSession();
  useEvents((event) => {
    if (event.type !== 'key' || event.action === 'release') return false;
    const name = actionFor(keys, event, settings.getState().keys);
    const handler = name && handlers[name];
    if (!name || !handler) return false;
    if (event.action === 'press' || keys[name].repeats) handler();
    return true;
  });
}

/** The modes that the parts of the screen on top are asking for. */
const NO_WISHES = { modes: [] as readonly MouseMode[] };

/**
 * Asks for mouse reports while this screen is on top. Every `Screen` asks for clicks, and the most that any part asks
 * for is turned on. With `despiteSetting`, they are on even though the player has turned the mouse off.
 * That setting never applies to a touch screen.
 */
export function useMouse(wanted: MouseMode, despiteSetting = false): void {
  const session = useSession();
  const wishes = useMemory(NO_WISHES);
  const active = useActive();
  const allowed = [useSetting('mouse') !== 'off', useTouch(), despiteSetting].some(Boolean);
  const mode = active && allowed ? wanted : 'off';
  useLayoutEffect(() => {
    if (mode === 'off') return;
    const wish = (modes: readonly MouseMode[]) => {
      wishes.setState({ modes });
      session.setMouse(modes.includes('motion') ? 'motion' : (modes[0] ?? 'off'));
    };
    wish([...wishes.getState().modes, mode]);
    return () => {
      const { modes } = wishes.getState();
      wish(modes.filter((_, index) => index !== modes.indexOf(mode)));
    };
  }, [session, wishes, mode]);
}
