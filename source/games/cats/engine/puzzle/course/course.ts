import { CHAPTER_LEVELS, CHAPTERS } from './chapters.js';
import { LADDER_LENGTH, LEVELS } from './ladder.js';

/** A rung of the ladder, or a chapter's level such as "fences-3". */
export type LevelId = number | string;

interface Stretch {
  readonly title: string;
  readonly about: string;
  readonly levels: readonly LevelId[];
}

/** The rungs that teach the dice. The chapters come after them, and the rest of the ladder after those. */
const FIRST_STEPS = 5;
const RUNGS_TO_A_STRETCH = 9;
/** The title of every stretch of the ladder, which is one entry however many rows it takes. */
const LADDER = 'Ladder';

const rungs = (first: number, count: number): number[] => Array.from({ length: count }, (_, at) => first + at);

/** Every level but the endless ones, in the order that teaches best. */
export const COURSE: readonly Stretch[] = [
  { title: 'Basics', about: 'What each face of the die does.', levels: rungs(1, FIRST_STEPS) },
  ...CHAPTERS.map(({ id, title, about }) => ({
    title,
    about,
    levels: CHAPTER_LEVELS.map((level) => level.id).filter((level) => level.startsWith(`${id}-`)),
  })),
  ...rungs(0, (LADDER_LENGTH - FIRST_STEPS) / RUNGS_TO_A_STRETCH).map((index) => ({
    title: LADDER,
    about: 'A bare board, and ever longer solutions.',
    levels: rungs(FIRST_STEPS + 1 + index * RUNGS_TO_A_STRETCH, RUNGS_TO_A_STRETCH),
  })),
];

export const COURSE_LEVELS: readonly LevelId[] = COURSE.flatMap(({ levels }) => levels);

/** The endless levels, as far as a stretch in which none is solved. */
export function endlessStretches(isSolved: (level: LevelId) => boolean): Stretch[] {
  const stretches: Stretch[] = [];
  do {
    const levels = rungs(LADDER_LENGTH + 1 + stretches.length * RUNGS_TO_A_STRETCH, RUNGS_TO_A_STRETCH);
    stretches.push({ title: LADDER, about: 'It goes on for as long as you do.', levels });
  } while (stretches.at(-1)?.levels.some(isSolved));
  return stretches;
}

export function levelAfter(level: LevelId): LevelId | undefined {
  if (typeof level === 'number' && level >= LADDER_LENGTH) return level < LEVELS.most ? level + 1 : undefined;
  return COURSE_LEVELS[COURSE_LEVELS.indexOf(level) + 1];
}

export function firstUnsolved(isSolved: (level: LevelId) => boolean): LevelId {
  let level: LevelId = 1;
  while (isSolved(level) && level !== LEVELS.most) level = levelAfter(level) ?? LEVELS.most;
  return level;
}
