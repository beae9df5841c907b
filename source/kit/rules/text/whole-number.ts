import { WrongUsage } from '../refusal.js';

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** A whole number in range, given as a number or as plain digits. Anything else is null. */
export function parseWholeNumber(value: unknown, { least, most }: Range): number | null {
  const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isInteger(number) && number >= least && number <= most ? number : null;
}

/** What a message says was expected, as in "a whole number from 2 to 99". */
export function wholeNumberInWords({ least, most }: Range): string {
  return `a whole number from ${least} to ${most}`;
}

/** A whole number in range, or a `WrongUsage` that names it and its range. */
export function checkedWholeNumber(name: string, value: unknown, range: Range): number {
  const number = parseWholeNumber(value, range);
  if (number === null) throw new WrongUsage(`${name} must be ${wholeNumberInWords(range)}`);
  return number;
}
