import { Board } from '../board.js';
import { Search } from '../puzzle/search.js';
import type { CatsMode, CatsSetup } from '../setup.js';
import { NextTurn } from '../solver/next-turn.js';
import { isSolved, loadTable } from '../solver/table.js';
import type { Coach } from './advice.js';
import { DiceCoach } from './dice-coach.js';
import { lengthCurve } from './length.js';
import { PuzzleCoach } from './puzzle-coach.js';
import { ruleOfThumb } from './rule-of-thumb.js';

const ESTIMATED = {
  classic: 'the turns left, and ranks squares by their chance to win now',
  clowder: 'the turns left, and ranks squares by how few groups they should leave',
} as const;

/** The coach for any setup. Load it once for a game: after that its answers need no waiting. */
export async function loadCoach(mode: CatsMode, setup: CatsSetup): Promise<Coach> {
  const board = new Board(setup.size);
  if (mode === 'puzzle') return new PuzzleCoach(new Search(board, setup.walk));
  const next = new NextTurn(board, mode);
  if (isSolved(mode, setup)) return new DiceCoach(next, setup.walk, await loadTable(mode, setup), { kind: 'exact' });
  const judge = ruleOfThumb(next, setup.cats, lengthCurve(mode, setup));
  return new DiceCoach(next, setup.walk, judge, { kind: 'estimating', what: ESTIMATED[mode] });
}
