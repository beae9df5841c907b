import { COMET_SIZES, type CometSize } from '../objects/physics.js';

const MOST_SLIPS = 2;

export function sizeNamed(word: string): CometSize | undefined {
  return COMET_SIZES.find((size) => size.toLowerCase() === word.toLowerCase());
}

/** The size that a word is a misspelling or an abbreviation of. */
export function sizeMeant(word: string): CometSize | undefined {
  const typed = word.toLowerCase();
  return COMET_SIZES.find((size) => {
    const right = size.toLowerCase();
    return right.startsWith(typed) || isWithin(MOST_SLIPS, typed, right);
  });
}

/** Whether so many letters added, dropped or changed can turn one word into the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (slips < 0) return false;
  if (a === '' || b === '') return a.length + b.length <= slips;
  const [restA, restB] = [a.slice(1), b.slice(1)];
  if (a[0] === b[0]) return isWithin(slips, restA, restB);
  return isWithin(slips - 1, restA, restB) || isWithin(slips - 1, restA, b) || isWithin(slips - 1, a, restB);
}
