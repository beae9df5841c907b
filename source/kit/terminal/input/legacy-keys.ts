import type { KeyEvent } from '../events.js';
import {
  characterAt,
  type Key,
  keyEvent,
  keyOf,
  keypadDigit,
  type Modifiers,
  named,
  parseModifiers,
  UNMODIFIED,
} from './keys.js';
import type { Sequence } from './scanner.js';

type Names = Readonly<Record<string, string>>;

const BEGIN: Key = { key: 'begin', text: '', keypad: 5 };
const KITTY_BEGIN = 57427;
const OTHER_KEY = 27;
const BY_LETTER: Names = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
};
const BY_NUMBER: Names = {
  ...{ 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end' },
  ...{ 11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8', 20: 'f9', 21: 'f10' },
  ...{ 23: 'f11', 24: 'f12' },
};
const LINUX_FUNCTION_KEYS: Names = { A: 'f1', B: 'f2', C: 'f3', D: 'f4', E: 'f5' };
const RXVT_ARROWS: Names = { a: 'up', b: 'down', c: 'right', d: 'left' };
const RXVT_SUFFIXES: Readonly<Record<string, Modifiers>> = {
  $: { ...UNMODIFIED, shift: true },
  '^': { ...UNMODIFIED, ctrl: true },
  '@': { ...UNMODIFIED, ctrl: true, shift: true },
};
const KEYPAD_DIGITS = 'pqrstuvwxy';
const KEYPAD_SIGNS: Names = { M: '\r', I: '\t', ' ': ' ', X: '=', j: '*', k: '+', l: ',', m: '-', n: '.', o: '/' };
/** What Ctrl was held with, by the control code that results. */
const CONTROLLED = ' abcdefghijklmnopqrstuvwxyz[\\]^_';

export function characterKey(character: string, alt: boolean): KeyEvent | undefined {
  const plain = keyOf(character);
  if (plain) return keyEvent(plain, { ctrl: false, alt, shift: character !== character.toLowerCase() });
  const controlled = keyOf(CONTROLLED.charAt(character.charCodeAt(0)));
  return controlled && keyEvent(controlled, { ctrl: true, alt, shift: false });
}

/** The key of `CSI number ~` or `CSI 1 letter`, forms that kitty's protocol keeps. */
export function functionKey(number: number, final: string): Key | undefined {
  if (final === '~') return number === KITTY_BEGIN ? BEGIN : lookUp(BY_NUMBER, number);
  if (number > 1) return undefined;
  return final === 'E' || final === 'G' ? BEGIN : lookUp(BY_LETTER, final);
}

export function ss3Key({ parameters, final }: Sequence): KeyEvent | undefined {
  if (!/^[\d;]*$/.test(parameters)) return undefined;
  const arrow = lookUp(RXVT_ARROWS, final);
  if (arrow) return keyEvent(arrow, { ...UNMODIFIED, ctrl: true });
  const digit = KEYPAD_DIGITS.indexOf(final);
  const key = digit >= 0 ? keypadDigit(digit) : (keyOf(KEYPAD_SIGNS[final] ?? '') ?? functionKey(1, final));
  return key && keyEvent(key, parseModifiers(Number(parameters.split(';').at(-1))));
}

/** The forms that only rxvt, the Linux console or xterm's modifyOtherKeys send, and Shift-Tab. */
export function dialectKey({ parameters, final }: Sequence): KeyEvent | undefined {
  if (parameters === '[') return pressed(lookUp(LINUX_FUNCTION_KEYS, final), UNMODIFIED);
  if (!/^[\d;]*$/.test(parameters)) return undefined;
  const [number = 0, modifiers, code] = parameters.split(';').map(Number);
  if (final === 'Z' && number <= 1) return keyEvent(named('tab'), { ...parseModifiers(modifiers), shift: true });
  if (final === '~' && number === OTHER_KEY) return pressed(keyOf(characterAt(code)), parseModifiers(modifiers));
  if (parameters === '') return pressed(lookUp(RXVT_ARROWS, final), { ...UNMODIFIED, shift: true });
  const suffix = RXVT_SUFFIXES[final];
  return suffix && pressed(lookUp(BY_NUMBER, parameters), suffix);
}

function lookUp(names: Names, code: string | number): Key | undefined {
  const name = names[code];
  return name === undefined ? undefined : named(name);
}

function pressed(key: Key | undefined, modifiers: Modifiers): KeyEvent | undefined {
  return key && keyEvent(key, modifiers);
}
