import type { Clock } from '../../../../kit/rules/clock.js';
import { Board } from '../board.js';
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

/** The coach for any setup. Load it once for a game: with a clock, that is done in slices. */
export async function loadCoach(mode: CatsMode, setup: CatsSetup, clock?: Clock): Promise<Coach> {
  if (mode === 'puzzle') return new PuzzleCoach(setup.walk);
  const next = new NextTurn(new Board(setup.size), mode);
  // A page that is offline cannot fetch the table, and its game must go on.
  const table = isSolved(mode, setup) && (await loadTable(mode, setup, clock).catch(() => null));
  if (table) return new DiceCoach(next, setup.walk, table, { kind: 'exact' });
  const judge = ruleOfThumb(next, setup.cats, lengthCurve(mode, setup));
  return new DiceCoach(next, setup.walk, judge, { kind: 'estimating', what: ESTIMATED[mode] });
}
