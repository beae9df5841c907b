import { type Brief, type Idea, THING_RULES } from '../things.js';

export interface Lesson extends Brief {
  /** What is said under the board. The rule of each thing is always beside it. */
  readonly advice: string | null;
}

export interface Chapter {
  /** In a level's id, as in "fences-3". */
  readonly id: string;
  /** In the names of score tables, as in "Fences 3". */
  readonly title: string;
  readonly about: string;
  readonly lessons: readonly Lesson[];
}

const lesson = (cats: number, par: number, ideas: readonly Idea[], more: Partial<Lesson> = {}): Lesson => ({
  size: 3,
  walk: false,
  cats,
  par,
  ideas,
  advice: null,
  ...more,
});

/** One idea: met in a single move, used in two, and then stretched by more of it, a walking dog and a larger board. */
function introducing(idea: Idea, [first, second, third, larger]: readonly string[]): Lesson[] {
  const [one, two] = [[idea], idea === 'flaps' ? [idea] : [idea, idea]];
  return [
    lesson(2, 1, one, { advice: `${THING_RULES[idea]} ${first}` }),
    lesson(3, 1, one, { advice: second }),
    lesson(3, 2, one, { advice: third }),
    lesson(4, 2, two),
    lesson(3, 2, two, { size: 4, advice: larger ?? null }),
    lesson(3, 3, one, { walk: true }),
    lesson(3, 3, two),
    lesson(4, 3, two, { size: 4, walk: true }),
  ];
}

export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'fences',
    title: 'Fences',
    about: THING_RULES.fences,
    lessons: introducing('fences', [
      'It holds a fleeing cat as a wall does.',
      'A cat whose lowest square is fenced off takes the next lowest.',
      'Work backwards: where could the last dice bring them together?',
      'On a 4 or 5, a cat too far off to get beside the dog comes one step closer.',
    ]),
  },
  {
    id: 'ponds',
    title: 'Ponds',
    about: THING_RULES.ponds,
    lessons: introducing('ponds', [
      'Its edge holds a fleeing cat as a wall does.',
      'With the dog in the pond, even a 6 keeps a cat where it is.',
      'A pond takes a square out of every choice near it.',
    ]),
  },
  {
    id: 'boxes',
    title: 'Boxes',
    about: THING_RULES.boxes,
    lessons: introducing('boxes', [
      'If it fits, it sits.',
      'A cat in a box is one less to think about, or one to turn out.',
      'Is the box where they meet, or only where one waits?',
    ]),
  },
  {
    id: 'flaps',
    title: 'Flaps',
    about: THING_RULES.flaps,
    lessons: introducing('flaps', [
      'The long way round can be the short one.',
      'A cat that stays on a flap does not go through it.',
      'To gather them on one flap, send them to the other.',
    ]),
  },
  {
    id: 'contrary',
    title: 'Contrary',
    about: THING_RULES.contrary,
    lessons: introducing('contrary', [
      'It wears dark glasses.',
      'Under the dog, a contrary cat hops like any other.',
      'Two cats with like dice part ways if one of them is contrary.',
    ]),
  },
  {
    id: 'pairs',
    title: 'Pairs',
    about: 'Two kinds of thing at a time.',
    lessons: [
      lesson(3, 2, ['fences', 'boxes'], {
        advice: 'From here on, every kind of thing on the board has a part to play.',
      }),
      lesson(3, 2, ['ponds', 'contrary']),
      lesson(3, 2, ['fences', 'flaps']),
      lesson(4, 2, ['ponds', 'boxes'], { size: 4 }),
      lesson(3, 3, ['flaps', 'contrary'], { walk: true }),
      lesson(3, 3, ['boxes', 'flaps']),
      lesson(4, 3, ['fences', 'contrary']),
      lesson(3, 3, ['ponds', 'flaps'], { size: 4, walk: true }),
    ],
  },
  {
    id: 'garden',
    title: 'Garden',
    about: 'Three kinds of thing, and then all five.',
    lessons: [
      lesson(4, 2, ['fences', 'ponds', 'contrary'], { size: 4 }),
      lesson(3, 3, ['boxes', 'flaps', 'contrary']),
      lesson(4, 3, ['fences', 'ponds', 'flaps']),
      lesson(4, 3, ['fences', 'fences', 'boxes', 'contrary'], { size: 4, walk: true }),
      lesson(4, 4, ['ponds', 'boxes', 'contrary'], { walk: true }),
      lesson(3, 3, ['fences', 'fences', 'ponds', 'flaps'], { size: 4 }),
      lesson(4, 4, ['fences', 'boxes', 'flaps']),
      lesson(4, 3, ['fences', 'fences', 'ponds', 'boxes', 'flaps', 'contrary'], {
        size: 4,
        advice: 'Everything at once, and all of it needed.',
      }),
    ],
  },
];

export interface ChapterLevel extends Lesson {
  readonly id: string;
  readonly title: string;
}

export const CHAPTER_LEVELS: readonly ChapterLevel[] = CHAPTERS.flatMap(({ id, title, lessons }) =>
  lessons.map((each, index) => ({ ...each, id: `${id}-${index + 1}`, title: `${title} ${index + 1}` })),
);

export const chapterLevel = (id: unknown): ChapterLevel | undefined => CHAPTER_LEVELS.find((level) => level.id === id);
