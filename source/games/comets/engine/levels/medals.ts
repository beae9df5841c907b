import type { Level } from './level.js';

/** Each medal's time, as a multiple of gold's. */
const MULTIPLES = [
  ['gold', 1],
  ['silver', 1.5],
  ['bronze', 2.5],
] as const;

export interface Medal {
  readonly metal: (typeof MULTIPLES)[number][0];
  /** The slowest time that earns it. */
  readonly ms: number;
}

/** The best first. */
export function medalsOf({ gold }: Level): readonly Medal[] {
  if (gold === undefined) return [];
  return MULTIPLES.map(([metal, times]) => ({
    metal,
    ms: times === 1 ? Math.round(gold * 1000) : Math.ceil(gold * times) * 1000,
  }));
}

export function medalFor(level: Level, ms: number): Medal | undefined {
  return medalsOf(level).find((medal) => ms <= medal.ms);
}

/** The nearest medal that a time falls short of. */
export function nextMedal(level: Level, ms: number): Medal | undefined {
  return medalsOf(level).findLast((medal) => ms > medal.ms);
}
