import type { Square } from '../board.js';

/** The two squares that a fence runs between, the lower first. */
export type Fence = readonly [Square, Square];

/** What a puzzle may have on its board besides the dog and ordinary cats. */
export interface Things {
  readonly fences: readonly Fence[];
  readonly ponds: readonly Square[];
  readonly boxes: readonly Square[];
  /** Two, or none. */
  readonly flaps: readonly Square[];
  /** The indices of the contrary cats. */
  readonly contrary: readonly number[];
}

export type Idea = keyof Things;

export const NO_THINGS: Things = { fences: [], ponds: [], boxes: [], flaps: [], contrary: [] };

/** Of each kind. */
export const MAX_THINGS = 12;

/** The whole rule of each. */
export const THING_RULES: Readonly<Record<Idea, string>> = {
  fences: 'No cat steps over a fence or slantwise past its end, but a jump clears it.',
  ponds: 'No cat sets foot in a pond, though the dog may.',
  boxes: 'A cat in a box ignores its roll, until the dog lands on it.',
  flaps: 'A cat that lands on one flap comes out of the other.',
  contrary: 'A contrary cat comes when it rolls flee, and flees when it rolls come.',
};

export const IDEAS = Object.keys(NO_THINGS) as readonly Idea[];

export const ideasIn = (things: Things): Idea[] => IDEAS.filter((idea) => things[idea].length > 0);

export const without = (things: Things, idea: Idea): Things => ({ ...things, [idea]: [] });

/** What a puzzle with things in it is made to. */
export interface Brief {
  readonly size: number;
  readonly walk: boolean;
  readonly cats: number;
  readonly par: number;
  /** One for each thing, or pair of flaps. */
  readonly ideas: readonly Idea[];
}
