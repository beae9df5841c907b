import type { Work } from '../../../../kit/rules/work.js';
import { Board, type Square } from '../board.js';
import { herded } from '../move-rule.js';
import type { Grade } from '../setup.js';
import { type Finding, type Rolls, Search } from './search.js';
import { type Idea, type Things, without, Yard } from './things.js';

/** All that there is to a puzzle. */
export interface Puzzle {
  readonly size: number;
  readonly walk: boolean;
  readonly cats: readonly Square[];
  readonly rolls: Rolls;
  readonly things: Things;
}

export const MAX_TURNS = 12;

/** Dog moves that a search for the shortest line may try. Three turns on 9×9 take up to 538,083. */
export const SEARCH_BUDGET = 540_000;

/** Each grade, and the chance of making par by luck that it lies above. */
export const GRADES: readonly (readonly [Grade, number])[] = [
  ['easy', 1 / 200],
  ['medium', 1 / 2000],
  ['hard', 1 / 20_000],
  ['fiendish', 0],
];

export const gradeOf = (byLuck: number): Grade => GRADES.find(([, above]) => byLuck > above)?.[0] ?? 'fiendish';

export const yardOf = ({ size, things }: Pick<Puzzle, 'size' | 'things'>): Yard => new Yard(new Board(size), things);

export function solve(puzzle: Puzzle): Work<Finding> {
  return new Search(yardOf(puzzle), puzzle.walk).shortest(
    { cats: puzzle.cats, dog: null },
    puzzle.rolls,
    SEARCH_BUDGET,
  );
}

/** Whether a line of the dog's squares wins, at its end or sooner. */
export function winsBy(puzzle: Puzzle, line: readonly Square[]): boolean {
  const yard = yardOf(puzzle);
  let { cats } = puzzle;
  return line.some((dog, turn) => {
    cats = yard.moves(cats, dog, puzzle.rolls[turn] ?? []).map(({ to }) => to);
    return herded(cats);
  });
}

/** Whether a solution fails once one kind of thing is taken away. */
export function needs(puzzle: Puzzle, line: readonly Square[], idea: Idea): boolean {
  return !winsBy({ ...puzzle, things: without(puzzle.things, idea) }, line);
}
