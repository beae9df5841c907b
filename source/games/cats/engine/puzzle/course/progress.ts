import { MAX_STARS, stars } from '../result.js';
import { chapterLevel } from './chapters.js';
import { COURSE_LEVELS, type LevelId } from './course.js';

/** A player's best scores, by the names of their tables. */
export type Bests = ReadonlyMap<string, number>;

export function scoreIn(bests: Bests, level: LevelId): number | undefined {
  return bests.get(chapterLevel(level)?.title ?? `Level ${level}`);
}

export function starsIn(bests: Bests, levels: readonly LevelId[]): number {
  return levels.flatMap((level) => scoreIn(bests, level) ?? []).reduce((sum, score) => sum + stars(score), 0);
}

/** As in "★ 12 of 306". */
export function starsInWords(bests: Bests): string {
  return `★ ${starsIn(bests, COURSE_LEVELS)} of ${COURSE_LEVELS.length * MAX_STARS}`;
}
