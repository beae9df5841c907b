import { WrongUsage } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { KeyEvent } from '../../kit/terminal/events.js';

/** The number and the last letter of each named key's sequence in kitty's protocol, and what other terminals send. */
const NAMED = new Map<string, readonly [number: number, final: string, plain: string]>([
  ['up', [1, 'A', '\x1b[A']],
  ['down', [1, 'B', '\x1b[B']],
  ['left', [1, 'D', '\x1b[D']],
  ['right', [1, 'C', '\x1b[C']],
  ['enter', [13, 'u', '\r']],
  // As xterm can spell it. A lone escape would be taken for a key only after time had passed.
  ['escape', [27, 'u', '\x1b[27;1;27~']],
  ['space', [32, 'u', ' ']],
  ['tab', [9, 'u', '\t']],
  ['backspace', [127, 'u', '\x7f']],
  ['begin', [1, 'E', '\x1b[E']],
  ['home', [1, 'H', '\x1b[H']],
  ['end', [1, 'F', '\x1b[F']],
  ['pageup', [5, '~', '\x1b[5~']],
  ['pagedown', [6, '~', '\x1b[6~']],
]);
const ACTIONS = { press: 1, repeat: 2, release: 3 };
const [SHIFT, CTRL] = [1, 4];

/** What a terminal sends for a key: in kitty's protocol, or else plainly, where a release is nothing. */
export function bytesOf(key: string, action: KeyEvent['action'], kitty: boolean): string {
  const spell = (number: number, final: string, plain: string, modifiers = 0, text = '') => {
    if (kitty) return `\x1b[${number};${modifiers + 1}:${ACTIONS[action]}${action === 'release' ? '' : text}${final}`;
    return action === 'release' ? '' : plain;
  };
  const named = NAMED.get(key);
  if (named) return spell(...named);
  if (/^ctrl\+[a-z]$/.test(key))
    return spell(key.charCodeAt(5), 'u', String.fromCharCode(key.charCodeAt(5) & 31), CTRL);
  if (/^[^\p{Cc}\p{Cs}]$/u.test(key)) {
    const lower = key.toLowerCase();
    return spell(lower.codePointAt(0) ?? 0, 'u', key, lower === key ? 0 : SHIFT, `;${key.codePointAt(0)}`);
  }
  const names = [...NAMED.keys()].join(', ');
  throw new WrongUsage(
    `unknown key "${printable(String(key), 40)}"; a key is one character, ctrl+ a letter, or ${names}`,
  );
}
