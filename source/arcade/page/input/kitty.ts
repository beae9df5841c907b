/** A key as the app names it, with what it types and where it is on a US keyboard. */
export interface Key {
  readonly name: string;
  readonly text?: string;
  readonly place?: string;
  readonly keypad?: number;
  readonly shift?: boolean;
}

const ACTIONS = { press: 1, repeat: 2, release: 3 };
export type Action = keyof typeof ACTIONS;

const KEYPAD_ZERO = 57399;

/** The number and the last letter of each key that is no character. */
const NAMED = new Map(
  Object.entries({
    up: '1A',
    down: '1B',
    right: '1C',
    left: '1D',
    end: '1F',
    home: '1H',
    f1: '1P',
    f2: '1Q',
    f4: '1S',
    insert: '2~',
    delete: '3~',
    pageup: '5~',
    pagedown: '6~',
    f3: '13~',
    f5: '15~',
    f6: '17~',
    f7: '18~',
    f8: '19~',
    f9: '20~',
    f10: '21~',
    f11: '23~',
    f12: '24~',
    tab: '9u',
    enter: '13u',
    escape: '27u',
    space: '32u',
    backspace: '127u',
  }),
);

const codeOf = (character = '') => character.codePointAt(0) ?? '';

export const isCharacter = (name: string) => [...name].length === 1;
export const isKnown = (name: string) => NAMED.has(name) || isCharacter(name);

/** A key in kitty's keyboard protocol, with all its flags on. */
export function kittySequence({ name, text, place, keypad, shift }: Key, action: Action): string {
  const state = `${shift ? 2 : 1}:${ACTIONS[action]}`;
  if (keypad !== undefined) return `\x1b[${KEYPAD_ZERO + keypad};${state}u`;
  const named = NAMED.get(name);
  if (named) return `\x1b[${named.slice(0, -1)};${state}${named.slice(-1)}`;
  const base = place && place !== name ? `::${codeOf(place)}` : '';
  return `\x1b[${codeOf(name)}${base};${state}${text && action !== 'release' ? `;${codeOf(text)}` : ''}u`;
}
