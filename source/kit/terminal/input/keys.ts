import type { KeyEvent } from '../events.js';

export type Modifiers = Pick<KeyEvent, 'ctrl' | 'alt' | 'shift'>;
export type Key = Pick<KeyEvent, 'key' | 'text' | 'keypad'>;

export const UNMODIFIED: Modifiers = { ctrl: false, alt: false, shift: false };

const NAMED_CHARACTERS: Readonly<Record<string, string>> = {
  ' ': 'space',
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

/** Control codes, halves of characters, private-use codes, and the mark left by bytes that were not UTF-8. */
const UNTYPABLE = /[\p{Cc}\p{Cs}\p{Co}\ufffd]/u;
const LAST_CODE_POINT = 0x10ffff;

export function characterAt(code: number | undefined): string {
  return code && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : '';
}

export function isTypable(text: string): boolean {
  return text !== '' && !UNTYPABLE.test(text);
}

export function named(key: string): Key {
  return { key, text: '' };
}

export function keypadDigit(digit: number): Key {
  return { key: String(digit), text: String(digit), keypad: digit };
}

/** The key that sends a character, if any does. */
export function keyOf(character: string): Key | undefined {
  const text = isTypable(character) ? character : '';
  // A capital may lower to two code points, as the dotted I does.
  const [key] = text.toLowerCase();
  const name = NAMED_CHARACTERS[character] ?? key;
  return name === undefined ? undefined : { key: name, text };
}

/** Reads the modifier parameter of xterm and kitty. Super, Hyper and Meta count as Alt, so that Cmd-Q is not Q. */
export function parseModifiers(parameter: number | undefined): Modifiers {
  const bits = (parameter || 1) - 1;
  return { shift: (bits & 0b1) !== 0, alt: (bits & 0b111010) !== 0, ctrl: (bits & 0b100) !== 0 };
}

export function keyEvent(key: Key, modifiers: Modifiers, action: KeyEvent['action'] = 'press'): KeyEvent {
  const types = action !== 'release' && !modifiers.ctrl && !modifiers.alt;
  return { type: 'key', ...key, text: types ? key.text : '', action, ...modifiers };
}
