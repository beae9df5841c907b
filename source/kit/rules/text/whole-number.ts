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
