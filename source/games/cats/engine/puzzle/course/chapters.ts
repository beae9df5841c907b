import { type Brief, type Idea, THING_RULES } from '../things.js';

interface Chapter {
  /** In a level's id, as in "fences-3". */
  readonly id: string;
  /** In the names of score tables, as in "Fences 3". */
  readonly title: string;
  readonly about: string;
  readonly briefs: readonly Brief[];
}

const brief = (cats: number, par: number, ideas: readonly Idea[], more: Partial<Brief> = {}): Brief => ({
  size: 3,
  walk: false,
  cats,
  par,
  ideas,
  ...more,
});

/** A chapter's last two levels turn its thing on its head. They have a wider board or a longer solution. */
const wide = (...ideas: Idea[]) => brief(4, 3, ideas, { size: 4 });
const fences = (count: number) => Array<Idea>(count).fill('fences');
const long = (...ideas: Idea[]) => brief(4, 4, ideas);

/** One thing: met in a single move, used in two, and then stretched by more of it, a walking dog and a larger board. */
function introducing(idea: Idea, title: string, twists: readonly Brief[]): Chapter {
  const [one, two] = [[idea], idea === 'flaps' ? [idea] : [idea, idea]];
  const briefs = [
    brief(2, 1, one),
    brief(3, 1, one),
    brief(3, 2, one),
    brief(4, 2, two),
    brief(3, 2, two, { size: 4 }),
    brief(3, 3, one, { walk: true }),
    brief(3, 3, two),
    brief(4, 3, two, { size: 4, walk: true }),
  ];
  return { id: idea, title, about: THING_RULES[idea], briefs: [...briefs, ...twists] };
}

export const CHAPTERS: readonly Chapter[] = [
  introducing('fences', 'Fences', [wide('fences', 'fences', 'fences'), long('fences', 'fences')]),
  introducing('ponds', 'Ponds', [wide('ponds', 'ponds', 'ponds'), wide('ponds', 'ponds', 'ponds')]),
  introducing('boxes', 'Boxes', [wide('boxes', 'boxes'), long('boxes', 'boxes', 'boxes')]),
  introducing('flaps', 'Flaps', [long('flaps'), long('flaps')]),
  introducing('contrary', 'Contrary', [wide('contrary', 'contrary'), long('contrary', 'contrary', 'contrary')]),
  {
    id: 'pairs',
    title: 'Pairs',
    about: 'Two kinds of thing at a time.',
    briefs: [
      brief(3, 2, ['fences', 'boxes']),
      brief(3, 2, ['ponds', 'contrary']),
      brief(3, 2, ['fences', 'flaps']),
      brief(4, 2, ['ponds', 'boxes'], { size: 4 }),
      brief(3, 3, ['flaps', 'contrary'], { walk: true }),
      brief(3, 3, ['boxes', 'flaps']),
      brief(4, 3, ['fences', 'contrary']),
      brief(3, 3, ['ponds', 'flaps'], { size: 4, walk: true }),
      long('boxes', 'boxes', 'flaps'),
      long('fences', 'fences', 'ponds'),
    ],
  },
  {
    id: 'garden',
    title: 'Garden',
    about: 'Three kinds of thing, and up to all five.',
    briefs: [
      brief(4, 2, ['fences', 'ponds', 'contrary'], { size: 4 }),
      brief(3, 3, ['boxes', 'flaps', 'contrary']),
      brief(4, 3, ['fences', 'ponds', 'flaps']),
      brief(4, 3, ['fences', 'fences', 'boxes', 'contrary'], { size: 4, walk: true }),
      brief(4, 4, ['ponds', 'boxes', 'contrary'], { walk: true }),
      brief(3, 3, ['fences', 'fences', 'ponds', 'flaps'], { size: 4 }),
      brief(4, 4, ['fences', 'boxes', 'flaps']),
      brief(4, 3, ['fences', 'fences', 'ponds', 'boxes', 'flaps', 'contrary'], { size: 4 }),
      brief(4, 3, [...fences(6), 'ponds', 'ponds', 'contrary'], { size: 5 }),
      brief(4, 3, [...fences(6), 'flaps', 'contrary', 'contrary'], { size: 5 }),
    ],
  },
];

interface ChapterLevel extends Brief {
  readonly id: string;
  readonly title: string;
}

export const CHAPTER_LEVELS: readonly ChapterLevel[] = CHAPTERS.flatMap(({ id, title, briefs }) =>
  briefs.map((each, index) => ({ ...each, id: `${id}-${index + 1}`, title: `${title} ${index + 1}` })),
);

export const chapterLevel = (id: unknown): ChapterLevel | undefined => CHAPTER_LEVELS.find((level) => level.id === id);
