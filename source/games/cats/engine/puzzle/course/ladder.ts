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
  /** On a teaching level, just the things that the cats do in its solution. */
  readonly shows: readonly Reason[] | null;
}

const rung = (cats: number, par: number, more: Partial<Recipe> = {}): Recipe => ({
  cats,
  par,
  size: 3,
  walk: false,
  faces: ROLLS,
  shows: null,
  ...more,
});

const NO_SIX: readonly Roll[] = [1, 2, 3, 4, 5];

const LADDER: readonly Recipe[] = [
  rung(2, 1, { faces: [1, 2, 3], shows: ['fled', 'cornered'] }),
  rung(2, 1, { faces: [4, 5], shows: ['beside'] }),
  rung(2, 1, { faces: NO_SIX, shows: ['startled', 'cornered'] }),
  rung(2, 2, { shows: ['joined', 'beside', 'cornered'] }),
  rung(3, 2),
  rung(3, 2),
  rung(4, 2),
  rung(4, 2, { walk: true }),
  rung(5, 2),
  rung(3, 2, { size: 4 }),
  rung(3, 3, { walk: true }),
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
