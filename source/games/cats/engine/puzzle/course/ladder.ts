import type { Range } from '../../../../../kit/rules/text/whole-number.js';
import { type Reason, ROLLS, type Roll } from '../../move-rule.js';
import type { CatsSetup } from '../../setup.js';

/** What a puzzle is generated to. */
export interface Recipe {
  readonly cats: number;
  readonly size: number;
  readonly walk: boolean;
  readonly par: number;
  readonly faces: readonly Roll[];
  readonly lesson: string | null;
  /** On a teaching level, just the things that the cats do in its solution. */
  readonly shows: readonly Reason[] | null;
}

const rung = (cats: number, par: number, more: Partial<Recipe> = {}): Recipe => ({
  cats,
  par,
  size: 3,
  walk: false,
  faces: ROLLS,
  lesson: null,
  shows: null,
  ...more,
});

const NO_SIX: readonly Roll[] = [1, 2, 3, 4, 5];

const LADDER: readonly Recipe[] = [
  rung(2, 1, {
    faces: [1, 2, 3],
    shows: ['fled', 'cornered'],
    lesson: 'On a 1, 2 or 3 a cat steps straight away from the dog, or stays put if a wall is in the way.',
  }),
  rung(2, 1, {
    faces: [4, 5],
    shows: ['beside'],
    lesson:
      'On a 4 or 5 a cat always moves, to a square beside the dog. Diagonals count, and it takes the lowest number.',
  }),
  rung(2, 1, {
    faces: NO_SIX,
    shows: ['startled', 'cornered'],
    lesson: 'Put the dog on a cat and it ignores its roll, and hops to the lowest-numbered square next to it.',
  }),
  rung(2, 2, {
    shows: ['joined', 'beside', 'cornered'],
    lesson: "On a 6 a cat runs to the dog's square, from anywhere. This one takes two turns.",
  }),
  rung(3, 2, { lesson: 'Each cat obeys its own roll, even when two share a square. Read the next turn too.' }),
  rung(3, 2),
  rung(4, 2),
  rung(4, 2, { walk: true, lesson: 'The dog need not move: its own square is as good a choice as any.' }),
  rung(5, 2),
  rung(3, 2, { size: 4, lesson: 'A larger board, and the same rules. Where will the walls hold them now?' }),
  rung(3, 3, { walk: true, lesson: 'Here the dog walks: once placed, it stays or moves to a square next to it.' }),
  rung(4, 3, { walk: true }),
  rung(3, 3),
  rung(3, 3),
  rung(4, 3),
  rung(4, 3),
  rung(5, 3),
  rung(3, 3, { size: 4, walk: true }),
  rung(3, 3, { size: 5, walk: true }),
  rung(4, 4, { walk: true }),
  rung(3, 3, { size: 4 }),
  rung(4, 3, { size: 4 }),
  rung(3, 4),
  rung(4, 4),
  rung(4, 4),
  rung(5, 4),
  rung(4, 4, { size: 4, walk: true }),
  rung(4, 5, { walk: true }),
  rung(3, 3, { size: 5 }),
  rung(5, 5, { walk: true }),
  rung(4, 5),
  rung(3, 4, { size: 4 }),
];

/** Past the ladder the levels go round these, each with a seed of its own. */
const ENDLESS: readonly Recipe[] = [rung(4, 4), rung(5, 5, { walk: true }), rung(4, 4, { size: 4 }), rung(5, 5)];

export const LADDER_LENGTH = LADDER.length;
export const LEVELS: Range = { least: 1, most: 999_999 };

export function levelSeed(level: number | string): string {
  return `level-${level}`;
}

/** The level that a seed such as "level-7" names, if it names one. */
export function levelOfSeed(seed: string): number | null {
  const level = Number(/^level-([1-9]\d*)$/.exec(seed)?.[1]);
  return level <= LEVELS.most ? level : null;
}

export function rungSetup(level: number): CatsSetup {
  const { cats, size, walk } = levelRecipe(level);
  return { cats, size, walk, level };
}

export function recipeFor({ cats, size, walk, level }: CatsSetup): Recipe {
  if (level !== undefined) return levelRecipe(level);
  // Two cats meet too easily to be kept apart for long, and a free dog on a large board has too many lines to search.
  const long = cats > 2 && (size === 3 || (walk && size <= 6));
  return rung(cats, long ? 4 : 3, { size, walk });
}

function levelRecipe(level: number): Recipe {
  const recipe = LADDER[level - 1] ?? ENDLESS[(level - LADDER.length - 1) % ENDLESS.length];
  if (!recipe) throw new RangeError(`there is no level ${level}`);
  return recipe;
}
