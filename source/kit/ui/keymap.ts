import type { KeyEvent } from '../terminal/events.js';
import type { Settings } from './settings.js';

/** Something that a key does. Views name actions and never keys, so that every key can be rebound. */
export interface Action {
  /** Stored in settings, as in "comets.fire". */
  readonly id: string;
  readonly label: string;
  /** The defaults, named as `KeyEvent.key` names them. The first is the one that hints show. */
  readonly keys: readonly string[];
  /** The one of its keys that was chosen for where it sits on a US keyboard, and stays there on any layout. */
  readonly place?: string;
  /** Whether holding the key does it again. */
  readonly repeats?: boolean;
}

export type Keymap<Name extends string = string> = Readonly<Record<Name, Action>>;
export type Bindings = Settings['keys'];

export function keymap<Name extends string>(id: string, actions: Record<Name, Omit<Action, 'id'>>): Keymap<Name> {
  const named = Object.entries<Omit<Action, 'id'>>(actions).map(([name, action]) => [
    name,
    { ...action, id: `${id}.${name}` },
  ]);
  return Object.fromEntries(named);
}

export const commonKeys = keymap('common', {
  up: { label: 'Up', keys: ['up', 'w'], repeats: true },
  down: { label: 'Down', keys: ['down', 's'], repeats: true },
  left: { label: 'Left', keys: ['left', 'a'], repeats: true },
  right: { label: 'Right', keys: ['right', 'd'], repeats: true },
  confirm: { label: 'Choose', keys: ['enter'] },
  back: { label: 'Back', keys: ['escape', 'b'] },
  help: { label: 'Help', keys: ['?', 'i', 'f1'] },
});

export function keysOf(action: Action, bindings: Bindings): readonly string[] {
  return bindings[action.id] ?? action.keys;
}

type Pressed = Pick<KeyEvent, 'key' | 'place' | 'ctrl' | 'alt'>;

function boundTo<Name extends string>(key: string, keys: Keymap<Name>, bindings: Bindings): Name | undefined {
  for (const name in keys) if (keysOf(keys[name], bindings).includes(key)) return name;
  return undefined;
}

/** Which of a keymap's actions a key is bound to: by the player's own choice, else by its place, else by its name. */
export function actionFor<Name extends string>(keys: Keymap<Name>, event: Pressed, bindings: Bindings): Name | null {
  if (event.ctrl || event.alt) return null;
  const named = boundTo(event.key, keys, bindings);
  const { place = event.key } = event;
  if (place === event.key || (named && keys[named].id in bindings)) return named ?? null;
  const placed = boundTo(place, keys, bindings);
  if (placed && keys[placed].place === place) return placed;
  // Bépo has I, for help, where D is. The name waits for the router's second reading, so that any place comes first.
  return /^[wasd]$/.test(place) ? null : (named ?? null);
}

const NAMES = new Map(
  Object.entries({ up: '↑', down: '↓', left: '←', right: '→', escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn' }),
);

/** A key as a player would call it. */
export function keyName(key: string): string {
  return NAMES.get(key) ?? key.charAt(0).toUpperCase() + key.slice(1);
}

/** The digit that a key stands for: on the top row, or on the keypad. */
export function digitOf({ key, keypad, ctrl, alt }: KeyEvent): number | null {
  if (ctrl || alt) return null;
  if (keypad !== undefined) return keypad;
  return /^\d$/.test(key) ? Number(key) : null;
}
