import type { Ranking } from './rules.js';

export const MAX_BANDS = 4;
/** A mode with a perfect score always shows it and the next two, so that one result is seen against something. */
const BANDS_FROM_PERFECT = 3;

/** How many scores lie between two values, both included. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Counts scores in a few bands of one round width, the best band first. */
export function spreadOf(
  scores: readonly number[],
  { best, perfect }: Pick<Ranking<unknown>, 'best' | 'perfect'>,
): Band[] {
  if (scores.length === 0) return [];
  const worse = best === 'lowest' ? 1 : -1;
  const covered = perfect === undefined ? scores : [...scores, perfect, perfect + worse * (BANDS_FROM_PERFECT - 1)];
  const [least, most] = [covered.reduce((a, b) => Math.min(a, b)), covered.reduce((a, b) => Math.max(a, b))];
  for (let power = 1; ; power *= 10) {
    for (const width of [power, 2 * power, 5 * power]) {
      const [first, last] = [Math.floor(least / width), Math.floor(most / width)];
      if (last - first >= MAX_BANDS) continue;
      const bands = Array.from({ length: last - first + 1 }, (_, at) => {
        const [from, to] = [(first + at) * width, (first + at + 1) * width - 1];
        return { from, to, count: scores.filter((score) => score >= from && score <= to).length };
      });
      return best === 'lowest' ? bands : bands.reverse();
    }
  }
}
