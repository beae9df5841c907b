import * as v from 'valibot';
import { makeBase64, parseBase64 } from '../../kit/rules/data/base64.js';
import { isPlainObject } from '../../kit/rules/data/plain-object.js';

// Each message is one line of JSON, over SSH and over a WebSocket alike.

export function makeLine(message: object): string {
  return `${JSON.stringify(message)}\n`;
}

/** Null for a line that is not one of the schema's messages. */
export function parseLine<Schema extends v.GenericSchema>(schema: Schema, line: string): v.InferOutput<Schema> | null {
  try {
    return v.parse(schema, JSON.parse(line), { abortEarly: true });
  } catch {
    return null;
  }
}

/** A copy that JSON can carry: every log of commands in it is in base64. `change` may replace any field. */
export function packLogs(value: unknown, change = (_name: string, field: unknown) => field): unknown {
  if (value instanceof Uint8Array) return { base64: makeBase64(value) };
  if (Array.isArray(value)) return value.map((item) => packLogs(item, change));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, packLogs(change(name, field), change)]),
  );
}

export function unpackLogs(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unpackLogs);
  if (!isPlainObject(value)) return value;
  if (typeof value.base64 === 'string') return parseBase64(value.base64);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, unpackLogs(field)]));
}
