import type { Topic } from '../../../kit/ui/game-screens.js';
import { type Action, type Bindings, commonKeys, keyName, keysOf } from '../../../kit/ui/keymap.js';

export const MAX_KEYS = 4;

const { up, down, left, right, confirm, back } = commonKeys;
const WAYS_OUT = [up, down, left, right, confirm, back];

/**
 * The keys that an action keeps, whatever else it is given. They lead to Settings and its reset, so that no binding
 * can lock a player out, even on a keyboard that lacks the keys that were chosen.
 */
export function fixedKeysOf(id: string): readonly string[] {
  return WAYS_OUT.find((action) => action.id === id)?.keys.slice(0, 1) ?? [];
}

export function withFixedKeys(id: string, keys: readonly string[]): readonly string[] {
  return [...new Set([...keys, ...fixedKeysOf(id)])];
}

/**
 * Stored bindings, with those defaults set aside that they clash with. A player may have given a key away before a
 * later version made it a default, and the player's choice wins.
 */
export function overDefaults(topics: readonly Topic[], stored: Bindings): Bindings {
  const bindings = { ...stored };
  for (const topic of topics) {
    const live = [...Object.values(topic.keys), ...topic.shares];
    const taken = live.flatMap(({ id }) => stored[id] ?? []);
    for (const action of live.filter(({ id }) => !(id in stored))) {
      const keys = keysOf(action, bindings);
      const free = keys.filter((key) => !taken.includes(key));
      if (free.length < keys.length) bindings[action.id] = withFixedKeys(action.id, free);
    }
  }
  return bindings;
}

/** Why a key cannot be an action's, as a sentence, or null if it can. */
export function clashOf(topics: readonly Topic[], bindings: Bindings, action: Action, key: string): string | null {
  for (const topic of topics) {
    const live = [...Object.values(topic.keys), ...topic.shares];
    if (!live.some(({ id }) => id === action.id)) continue;
    const rival = live.find((other) => other.id !== action.id && keysOf(other, bindings).includes(key));
    if (rival) return `${keyName(key)} is already "${rival.label}" in ${topic.title}.`;
    if (topic.reserved?.keys.includes(key)) return `${keyName(key)} already ${topic.reserved.does} in ${topic.title}.`;
  }
  return null;
}

type Rebinding = { readonly bindings: Bindings } | { readonly refusal: string };

/** Gives an action these keys in place of those it had. */
export function rebind(
  topics: readonly Topic[],
  before: Bindings,
  action: Action,
  wanted: readonly string[],
): Rebinding {
  const keys = withFixedKeys(action.id, wanted);
  if (keys.length > MAX_KEYS) return { refusal: `"${action.label}" can have ${MAX_KEYS} keys at most.` };
  const refusal = keys.map((key) => clashOf(topics, before, action, key)).find(Boolean);
  if (refusal) return { refusal };
  const { [action.id]: _, ...others } = before;
  // Defaults are not stored, so that a later version may improve on them.
  return { bindings: keys.join(' ') === action.keys.join(' ') ? others : { ...others, [action.id]: keys } };
}
