import type { DOMElement } from 'ink';
import { type RefObject, useLayoutEffect, useSyncExternalStore } from 'react';
import { BUTTON_ROWS } from '../../terminal/touch-screen.js';
import { useActive, useSession, useTerminal } from '../session.js';
import type { BoxRole } from './touch-targets.js';

const PAD_COLUMNS = 11;
const SIDEWAYS_COLUMNS = 60;

const neverChanges = () => () => {};

/** Whether the player is on a touch screen, which only a browser can tell. */
export function useTouch(): boolean {
  const store = useSession().page?.touch?.screen.store;
  return useSyncExternalStore(store?.subscribe ?? neverChanges, () => store?.getState().isInUse ?? false);
}

/** The columns at each side that a pad may lie over, which it does on a touch screen held sideways. */
export function usePadColumns(): number {
  const { columns } = useTerminal('size');
  return useTouch() && columns >= SIDEWAYS_COLUMNS ? PAD_COLUMNS : 0;
}

/** The rows that one choice takes: a row of a list, a tab, or a hint in a dialog. */
export function useChoiceRows(): number {
  return useTouch() ? BUTTON_ROWS : 1;
}

/** On a touch screen, has the page cover a box with a real button, or with a box that scrolls. */
export function useTouchRole(box: RefObject<DOMElement | null>, role: BoxRole): void {
  const targets = useSession().page?.touch;
  const isOffered = [useTouch(), useActive()].every(Boolean);
  useLayoutEffect(() => (isOffered && box.current ? targets?.offer(box.current, role) : undefined));
}
