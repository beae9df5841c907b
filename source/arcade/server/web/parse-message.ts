import { isPlainObject } from '../../../kit/rules/plain-object.js';
import type { FromPage } from './protocol.js';

const isSecret = (value: unknown): value is string => typeof value === 'string' && /^[\da-f]{64}$/.test(value);
const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Null for anything that the page would not send. */
export function parseMessage(text: string): FromPage | null {
  const message = jsonOf(text);
  if (!isPlainObject(message)) return null;
  const { type, columns, rows, token, tab, words, code } = message;
  if (type === 'ping') return { type };
  if (!isCount(columns) || !isCount(rows)) return null;
  if (type === 'resize') return { type, columns, rows };
  if (type !== 'hello' || !isSecret(token) || !isSecret(tab) || !isWords(words)) return null;
  return code === undefined || typeof code === 'string' ? { type, token, tab, words, columns, rows, code } : null;
}
