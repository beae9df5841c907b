import { printable } from '../../../../core/printable.js';
import { Refusal } from '../../../../core/refusal.js';

/** Why a layout was refused: a line for each cause, as `FILE:LINE: message`, or `FILE: message` for the whole file. */
export class LayoutError extends Refusal {
  override name = 'LayoutError';
}

export function located(file: string, line: number | null, message: string): string {
  return `${printable(file)}${line === null ? '' : `:${line}`}: ${message}`;
}

export function refuseFile(file: string, message: string): LayoutError {
  return new LayoutError(located(file, null, message));
}

const MAX_QUOTED = 30;

/** A piece of the file, fit to stand in a message. */
export function quoted(text: string): string {
  return `"${printable(text.slice(0, 2 * MAX_QUOTED + 2), MAX_QUOTED)}"`;
}
