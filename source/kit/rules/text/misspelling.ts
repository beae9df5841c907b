const MAX_SLIPS = 2;

/** The nearest of some words that a word is a misspelling or an abbreviation of, whatever its case. */
export function wordMeant<Word extends string>(word: string, words: readonly Word[]): Word | undefined {
  const typed = word.toLowerCase();
  for (let slips = 1; slips <= MAX_SLIPS; slips++) {
    const meant = words.find(
      (right) => right.toLowerCase().startsWith(typed) || isWithin(slips, typed, right.toLowerCase()),
    );
    if (meant) return meant;
  }
}

/** Whether so many letters added, dropped or changed can turn one word into the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (slips < 0) return false;
  if (a === '' || b === '') return a.length + b.length <= slips;
  const [restA, restB] = [a.slice(1), b.slice(1)];
  if (a[0] === b[0]) return isWithin(slips, restA, restB);
  return isWithin(slips - 1, restA, restB) || isWithin(slips - 1, restA, b) || isWithin(slips - 1, a, restB);
}
