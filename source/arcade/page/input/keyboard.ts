import type { Keys } from './keys.js';
import { isCharacter, isKnown, type Key } from './kitty.js';

/** Any function key but the first, which is help, is the browser's. */
const BROWSERS_OWN = /^F(?!1$)\d+$/;

/** Safari sends the key that ends a composition after it has ended, and marks it only by this code. */
const isInputMethods = ({ isComposing, keyCode }: KeyboardEvent) => isComposing || keyCode === 229;

/** The key of an event, unless it is none of the app's business. */
function keyOf(event: KeyboardEvent): Key | null {
  const { key, code, shiftKey: shift } = event;
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (isShortcut || isInputMethods(event) || BROWSERS_OWN.test(key) || (shift && key === 'Insert')) return null;
  const digit = /^Numpad(\d)$/.exec(code)?.[1];
  if (digit && digit === key) return { name: key, text: key, keypad: Number(digit) };
  const place = /^(?:Key|Digit)(\w)$/.exec(code)?.[1]?.toLowerCase();
  if (isCharacter(key) && key !== ' ') return { name: [...key.toLowerCase()][0] ?? key, text: key, place, shift };
  const name = key === ' ' ? 'space' : key.replace('Arrow', '').toLowerCase();
  return isKnown(name) ? { name, shift } : null;
}

/** Sends the keyboard's presses and releases. `isForApp` is false for a key that some part of the page should have. */
export function hearKeyboard(keys: Keys, isForApp: (event: KeyboardEvent) => boolean): void {
  const onDown = (event: KeyboardEvent) => {
    // A Mac sends no release for a key that comes up while Command is down.
    if (event.key === 'Meta') keys.releaseAll();
    // These chose or dropped a candidate, and must not send or close the box as well.
    if (event.keyCode === 229 && ['Enter', 'Escape'].includes(event.key)) event.preventDefault();
    const key = keyOf(event);
    if (!key || !isForApp(event)) return;
    // Shift-Tab is the keyboard's way out, to the page's buttons and the browser's.
    if (key.name === 'tab' && key.shift) return;
    event.preventDefault();
    keys.down(event.code, key);
  };
  addEventListener('keydown', onDown, { capture: true });
  addEventListener('keyup', ({ code }) => keys.up(code), { capture: true });
  addEventListener('blur', () => keys.releaseAll());
  document.addEventListener('visibilitychange', () => keys.releaseAll());
}

export const FOCUS = { in: '\x1b[I', out: '\x1b[O' };
const pasted = (text: string) => `\x1b[200~${text.replaceAll('\x1b', '')}\x1b[201~`;

/** Reports the window's focus, and pastes, as a terminal does. */
export function hearWindow(send: (text: string) => void): void {
  addEventListener('blur', () => send(FOCUS.out));
  addEventListener('focus', () => send(FOCUS.in));
  document.addEventListener('visibilitychange', () => document.hidden && send(FOCUS.out));
  document.addEventListener('paste', ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) send(pasted(clipboardData?.getData('text') ?? ''));
  });
}
