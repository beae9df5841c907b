import type { PlayerEvent } from '../terminal/terminal.js';
import { actionFor, commonKeys } from './keymap.js';
import { useSetting } from './session.js';
import { useEvents, useKeys } from './use-keys.js';

type Direction = 'up' | 'down' | 'left' | 'right';

/** These are no bindings, because games have other uses for them. */
const SPARE_KEYS = new Map<string, Direction>([
  ['k', 'up'],
  ['j', 'down'],
  ['h', 'left'],
  ['l', 'right'],
  ['tab', 'down'],
]);

/** Moves about a list or a page by the keys of the four directions, and by H, J, K, L and Tab where they are free. */
export function useDirections(handlers: Partial<Record<Direction, (() => void) | false | null>>): void {
  const bindings = useSetting('keys');
  useKeys(commonKeys, handlers);
  useEvents((event) => {
    if (event.type !== 'key' || event.action === 'release' || event.ctrl || event.alt) return false;
    const direction = event.key === 'tab' && event.shift ? 'up' : SPARE_KEYS.get(event.key);
    const handler = direction && !actionFor(commonKeys, event, bindings) && handlers[direction];
    if (handler) handler();
    return Boolean(handler);
  });
}

/** Which way an event turns the wheel: -1 for up, 1 for down, and 0 if it is no turn of the wheel. */
export function wheelOf(event: PlayerEvent): number {
  if (event.type !== 'mouse' || event.action !== 'press') return 0;
  return Number(event.button === 'wheelDown') - Number(event.button === 'wheelUp');
}
