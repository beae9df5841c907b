import type { Clock } from '../../../kit/rules/clock.js';
import { escapedInJson } from '../../../kit/rules/text/printable.js';

export type Fields = Readonly<Record<string, string | number | boolean | null | undefined>>;

export type Log = (event: string, fields?: Fields) => void;

const MAX_VALUE_LENGTH = 2000;

// What JSON lets through raw and a terminal or log viewer acts on: DEL, C1 controls, changes of direction, line breaks.
const ACTIVE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** One JSON object on a line, safe to `tail` whatever a stranger put in it. */
export function logLine(clock: Clock, event: string, fields?: Fields): string {
  const json = JSON.stringify({ time: new Date(clock.date()).toISOString(), event, ...fields }, shorten);
  return `${json.replace(ACTIVE, escapedInJson)}\n`;
}

export function jsonLog(write: (line: string) => void, clock: Clock): Log {
  return (event, fields) => write(logLine(clock, event, fields));
}

function shorten(_name: string, value: unknown): unknown {
  return typeof value === 'string' && value.length > MAX_VALUE_LENGTH ? `${value.slice(0, MAX_VALUE_LENGTH)}…` : value;
}
