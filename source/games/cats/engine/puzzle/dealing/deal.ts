import { Refusal } from '../../../../../kit/rules/refusal.js';
import { counted, grouped } from '../../../../../kit/rules/text/wording.js';
import type { Work } from '../../../../../kit/rules/work.js';
import type { CatsSetup } from '../../setup.js';
import { isDaily } from '../course/daily.js';
import { gradeOf, type Puzzle, SEARCH_BUDGET, solve } from '../puzzle.js';
import type { Finding } from '../search.js';
import { NO_THINGS } from '../things.js';
import { makeCode, parseCode } from '../written/code.js';
import { dealDaily } from './dealt-dailies.js';
import { generatePuzzle } from './generate.js';

export type DealtSetup = CatsSetup & Required<Pick<CatsSetup, 'deal' | 'par' | 'grade'>>;

/** The setup with its whole puzzle, par and grade written in, so that no later change to a generator can touch it. */
export function* deal(seed: string, setup: CatsSetup): Work<DealtSetup> {
  const { size, walk, origin } = setup;
  if (setup.deal && setup.par && setup.grade) return { ...setup, deal: setup.deal, par: setup.par, grade: setup.grade };
  const dealt = (puzzle: Puzzle, { line, byLuck }: Pick<Solution, 'line' | 'byLuck'>): DealtSetup => ({
    ...setup,
    deal: makeCode(puzzle),
    par: line.length,
    grade: gradeOf(byLuck),
  });
  let puzzle = setup.deal === undefined ? null : parseCode(setup.deal);
  if (isDaily(origin?.kind)) puzzle ??= yield* dealDaily(seed, origin.kind);
  if (puzzle) return dealt(puzzle, yield* prove(puzzle));
  const generated = yield* generatePuzzle(seed, setup);
  return dealt({ size, walk, cats: generated.cats, rolls: generated.rolls, things: NO_THINGS }, generated);
}

type Solution = Extract<Finding, { kind: 'solved' }>;

/** A puzzle's shortest solution, or a `Refusal` that says why none was found. */
export function* prove(puzzle: Puzzle): Work<Solution> {
  const found = yield* solve(puzzle);
  if (found.kind === 'solved') return found;
  throw new Refusal(
    found.kind === 'impossible'
      ? `the puzzle has no solution in its ${counted(puzzle.rolls.length, 'turn')}; change a roll, or add more`
      : `no solution was found in ${grouped(SEARCH_BUDGET)} moves, the limit; try a smaller board, fewer cats or walk`,
  );
}
