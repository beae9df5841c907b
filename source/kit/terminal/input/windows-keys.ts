import { characterAt, isTypable, type Key, keyEvent, keyOf, keypadDigit, named } from './keys.js';
import type { Stroke } from './keys-down.js';
import type { Sequence } from './scanner.js';

/** A KEY_EVENT_RECORD, as win32-input-mode sends it: `CSI Vk ; Sc ; Uc ; Kd ; Cs ; Rc _`. */
export interface KeyRecord {
  readonly virtualKey: number;
  readonly scanCode: number;
  /** One UTF-16 unit, or "". */
  readonly character: string;
  readonly down: boolean;
  readonly state: number;
  readonly count: number;
}

const STATE = { alt: 0x03, ctrl: 0x0c, shift: 0x10, enhanced: 0x100 };
const VIRTUAL = { keypad0: 0x60, f1: 0x70, packet: 0xe7 };
const MAX_REPEATS = 32;
const NAMES: Readonly<Record<number, string>> = {
  ...{ 8: 'backspace', 9: 'tab', 12: 'begin', 13: 'enter', 27: 'escape', 33: 'pageup', 34: 'pagedown' },
  ...{ 35: 'end', 36: 'home', 37: 'left', 38: 'up', 39: 'right', 40: 'down', 45: 'insert', 46: 'delete' },
};
/** The US keyboard by scan code, with a space for each key that types nothing. */
const US_KEYS = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
const KEYPAD_SCAN_CODES = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];

export function parseKeyRecord({ parameters, final }: Sequence): KeyRecord | undefined {
  if (final !== '_' || !/^[\d;]*$/.test(parameters)) return undefined;
  const [virtualKey = 0, scanCode = 0, unit, down, state = 0, count] = parameters.split(';').map(Number);
  return {
    virtualKey,
    scanCode,
    character: characterAt(unit),
    down: down === 1,
    state,
    count: Math.min(count || 1, MAX_REPEATS),
  };
}

/** ConPTY passes replies, mouse reports and composed text as records of no key, a character in each. */
export function isWrappedText({ virtualKey }: KeyRecord): boolean {
  return virtualKey === 0 || virtualKey === VIRTUAL.packet;
}

export function windowsStroke(record: KeyRecord): Stroke | undefined {
  const { virtualKey, scanCode, character, down, state } = record;
  const ctrl = (state & STATE.ctrl) !== 0;
  const alt = (state & STATE.alt) !== 0;
  const altGr = ctrl && alt && isTypable(character);
  const modifiers = { ctrl: ctrl && !altGr, alt: alt && !altGr, shift: (state & STATE.shift) !== 0 };
  // The arrows and the keypad's slash share scan codes with other keys, and differ only in this bit.
  const enhanced = (state & STATE.enhanced) !== 0;
  const place = enhanced ? '' : US_KEYS.charAt(scanCode).trim();
  const keypad = enhanced ? -1 : KEYPAD_SCAN_CODES.indexOf(scanCode);
  const key = keyOfRecord(record) ?? (down ? undefined : keyOf(place));
  if (!key) return undefined;
  const event = keyEvent(key, modifiers, down ? 'press' : 'release');
  return {
    id: `${virtualKey} ${enhanced}`,
    event: { ...event, ...(place && { place }), ...(keypad >= 0 && { keypad }) },
  };
}

function keyOfRecord({ virtualKey, character }: KeyRecord): Key | undefined {
  const name = NAMES[virtualKey];
  if (name) return named(name);
  const digit = virtualKey - VIRTUAL.keypad0;
  if (digit >= 0 && digit <= 9) return keypadDigit(digit);
  const number = virtualKey - VIRTUAL.f1 + 1;
  if (number >= 1 && number <= 12) return named(`f${number}`);
  if (isTypable(character)) return keyOf(character);
  // With Ctrl there is no text, but space, digits and letters have their ASCII codes as virtual keys on any layout.
  const label = characterAt(virtualKey);
  const key = /^[ \dA-Z]$/.test(label) ? keyOf(label) : undefined;
  return key && named(key.key);
}
