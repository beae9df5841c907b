/**
 * Copies an engine or a bot, so that the copy can be stepped and the original never notices. Unlike `structuredClone`
 * it keeps each object's class. Objects that refer to each other do so in the copy too.
 *
 * It throws at a field that holds a function, because a closure would go on working on the original. State must also
 * stay out of `#private` fields, which cannot be read from outside.
 */
export function deepCopy<Value>(value: Value): Value {
  return copyOf(value, new Map(), 'the value') as Value;
}

type Copies = Map<object, object>;

function copyOf(value: unknown, copies: Copies, field: string): unknown {
  if (typeof value === 'function') throw new TypeError(`${field} is a function, and a closure cannot be copied`);
  if (typeof value !== 'object' || value === null) return value;
  return copies.get(value) ?? copyObject(value, copies, field);
}

function copyObject(original: object, copies: Copies, field: string): object {
  if (Array.isArray(original)) {
    const copy = original.slice();
    copies.set(original, copy);
    for (let at = 0; at < copy.length; at++) copy[at] = copyOf(copy[at], copies, field);
    return copy;
  }
  if (original instanceof Set) {
    const copy = new Set();
    copies.set(original, copy);
    for (const item of original) copy.add(copyOf(item, copies, field));
    return copy;
  }
  if (original instanceof Map) {
    const copy = new Map();
    copies.set(original, copy);
    for (const [key, item] of original) copy.set(copyOf(key, copies, field), copyOf(item, copies, field));
    return copy;
  }
  if (ArrayBuffer.isView(original)) {
    const copy = (original as Uint8Array).slice();
    copies.set(original, copy);
    return copy;
  }
  // A spread copies all the numbers at once, which is several times quicker than setting them one by one.
  const copy: Record<string, unknown> = { ...original };
  const prototype = Object.getPrototypeOf(original);
  if (prototype !== Object.prototype) Object.setPrototypeOf(copy, prototype);
  copies.set(original, copy);
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === 'object' || typeof value === 'function') copy[key] = copyOf(value, copies, key);
  }
  return copy;
}
