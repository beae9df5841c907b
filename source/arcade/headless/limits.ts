import { isPlainObject } from '../../kit/rules/data/plain-object.js';
import { WrongUsage } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { Size } from '../../kit/terminal/port.js';
import type { ScreenOptions } from './screen.js';

const OPTIONS: readonly string[] = ['columns', 'rows', 'keyboard', 'glyphs'] satisfies (keyof ScreenOptions)[];
const MAX_SIDE = 1000;
const MAX_WAIT_MS = 3_600_000;

function refuse(what: string, wanted: string, found: unknown): never {
  throw new WrongUsage(`${what} must be ${wanted}, not ${printable(String(found), 40)}`);
}

function whole(what: string, value: number, least: number, most: number): number {
  const fits = Number.isInteger(value) && value >= least && value <= most;
  return fits ? value : refuse(what, `a whole number from ${least} to ${most}`, value);
}

export function checkedOptions(options: ScreenOptions): ScreenOptions {
  if (!isPlainObject(options)) refuse('the options', 'an object, as in { columns: 40 }', options);
  const stray = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (stray === undefined) return options;
  throw new WrongUsage(`a screen has no option "${printable(stray, 40)}"; it has ${OPTIONS.join(', ')}`);
}

export function checkedSize(columns: number, rows: number): Size {
  return { columns: whole('columns', columns, 1, MAX_SIDE), rows: whole('rows', rows, 1, MAX_SIDE) };
}

export function checkCell(column: number, row: number, { columns, rows }: Size): void {
  whole("a click's column", column, 0, columns - 1);
  whole("a click's row", row, 0, rows - 1);
}

export function checkedWait(ms: number): number {
  const fits = typeof ms === 'number' && ms >= 0 && ms <= MAX_WAIT_MS;
  return fits ? ms : refuse('a wait', `from 0 to ${MAX_WAIT_MS} milliseconds`, ms);
}

export function checkedChoice<Choice extends string>(what: string, value: Choice, choices: readonly Choice[]): Choice {
  return choices.includes(value) ? value : refuse(what, `one of ${choices.join(', ')}`, value);
}
