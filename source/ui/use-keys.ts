import { useLayoutEffect, useRef, useState } from 'react';
import type { MouseMode } from '../terminal/terminal.js';
import type { InputHandler } from './input-router.js';
import { actionFor, type Keymap } from './keymap.js';
import { useActive, useSession, useSetting } from './session.js';

/** Hears every event while this screen is on top, unless a newer component or a later hook deals with it first. */
export function useEvents(handler: InputHandler): void {
  const { input } = useSession();
  const active = useActive();
  const [rank] = useState(() => input.nextRank());
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  useLayoutEffect(
    () => (active ? input.listen(rank, (event) => latest.current(event)) : undefined),
    [input, rank, active],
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

/** Turns mouse reports on, for this screen only: while they are on, the terminal does not select text. */
export function useMouse(wanted: MouseMode): void {
  const session = useSession();
  const [active, allowed] = [useActive(), useSetting('mouse') !== 'off'];
  const mode = active && allowed ? wanted : 'off';
  useLayoutEffect(() => {
    if (mode === 'off') return;
    session.setMouse(mode);
    return () => session.setMouse('off');
  }, [session, mode]);
}
