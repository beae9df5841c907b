import type { KeyEvent } from '../events.js';
import { characterAt, isTypable, type Key, keyEvent, keyOf, keypadDigit, named, parseModifiers } from './keys.js';
import type { Stroke } from './keys-down.js';
import { functionKey } from './legacy-keys.js';
import type { Sequence } from './scanner.js';

const ACTIONS: readonly KeyEvent['action'][] = ['press', 'press', 'repeat', 'release'];
const CAPS_LOCK = 64;

/** The keypad's codes run in one block: ten digits, eight signs, then the keys as they are with NumLock off. */
const KEYPAD_START = 57399;
const KEYPAD: readonly (Key | undefined)[] = [
  ...Array.from({ length: 10 }, (_, digit) => keypadDigit(digit)),
  ...Array.from('./*-+\r=,', keyOf),
  ...Object.entries({ left: 4, right: 6, up: 8, down: 2, pageup: 9, pagedown: 3, home: 7, end: 1, insert: 0 }).map(
    ([name, keypad]) => ({ ...named(name), keypad }),
  ),
  named('delete'),
  { ...named('begin'), keypad: 5 },
];

/** Reads `CSI code:shifted:base ; modifiers:action ; text final`, of which xterm's function keys are a special case. */
export function kittyStrokes({ parameters, final }: Sequence): Stroke[] {
  if (!/^[\d:;]*$/.test(parameters)) return [];
  const fields = parameters.split(';').map((field) => field.split(':').map(Number));
  const [[code = 0, shifted, base] = [], [bits = 1, actionCode = 1] = [], textCodes = []] = fields;
  const modifiers = parseModifiers(bits);
  const action = ACTIONS[actionCode];
  if (!action) return [];

  const fixed = final === 'u' ? KEYPAD[code - KEYPAD_START] : functionKey(code, final);
  if (fixed) return [{ id: `${code > 1 ? code : ''}${final}`, event: keyEvent(fixed, modifiers, action) }];
  if (final !== 'u') return [];

  const reported = textCodes.map(characterAt).join('');
  if (code === 0) return composed(reported);
  const capsLock = ((Math.max(bits, 1) - 1) & CAPS_LOCK) !== 0;
  const text = isTypable(reported) ? reported : inferText(code, shifted, modifiers.shift, capsLock);
  const place = keyOf(characterAt(base))?.key;
  // A Cyrillic or Greek layout has no C for Ctrl-C, so its shortcuts go by place.
  const byPlace = modifiers.ctrl && place !== undefined && text > '\x7f';
  const key = byPlace ? named(place) : keyOf(text);
  if (!key) return [];
  return [{ id: `${code}u`, event: { ...keyEvent(key, modifiers, action), ...(place && { place }) } }];
}

/** Releases and shortcuts come without text, and so does everything in terminals that implement fewer flags. */
function inferText(code: number, shifted: number | undefined, shift: boolean, capsLock: boolean): string {
  const plain = characterAt(code);
  const character = (shift && characterAt(shifted)) || plain;
  if (character.toLowerCase() !== plain) return character;
  const capital = plain.toUpperCase();
  return shift !== capsLock && capital.length === plain.length ? capital : plain;
}

/** Text from an input method has no key, so no release will follow it. */
function composed(text: string): Stroke[] {
  const keys = Array.from(text, keyOf).filter((key) => key !== undefined);
  return keys.flatMap((key) =>
    (['press', 'release'] as const).map((action) => ({ id: 'text', event: keyEvent(key, parseModifiers(1), action) })),
  );
}
