import { printable } from './printable.js';

/** A message about a file, as `FILE:LINE: message`, or `FILE: message` for the whole of it. */
export function located(file: string, line: number | null, message: string): string {
  return `${printable(file)}${line === null ? '' : `:${line}`}: ${message}`;
}

const MAX_QUOTED = 30;

/** A piece of a file, fit to stand in a message. */
export function quoted(text: string): string {
  return `"${printable(text.slice(0, 2 * MAX_QUOTED + 2), MAX_QUOTED)}"`;
}
