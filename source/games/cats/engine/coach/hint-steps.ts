import { counted } from '../../../../kit/rules/text/wording.js';
import type { Square } from '../board.js';
import { yardOf } from '../puzzle/puzzle.js';
import type { CatsSnapshot } from '../snapshot.js';
import type { Advice } from './advice.js';
import { hintInWords } from './coach-words.js';
import { foresee } from './preview.js';

export interface HintStep {
  readonly words: string;
  /** Where the cats are to meet, once that has been told. */
  readonly meeting?: Square;
  /** The move, on the last step. */
  readonly move?: Square;
}

/** A puzzle's hints, from a nudge to the move: where the cats meet, what one of them does now, and where the dog goes. */
export function hintSteps(snapshot: CatsSnapshot, advice: Advice, nameOf: (cat: number) => string): HintStep[] {
  const { puzzle, size, cats, legal } = snapshot;
  const { line = [] } = advice;
  const [move] = line;
  const outright = { words: hintInWords(snapshot.mode, advice), move };
  if (!puzzle || move === undefined) return [outright];

  const yard = yardOf({ size, things: puzzle.things });
  const after = (from: readonly Square[], dog: Square, turn: number) =>
    yard.moves(from, dog, puzzle.rolls[turn] ?? []).map(({ to }) => to);
  const [meeting] = line.reduce(after, cats);
  const when = line.length === 1 ? 'this turn' : `in ${counted(line.length, 'turn')}`;

  // The cat whose step rules out the most squares for the dog.
  const outcomes = legal.map((dog) => after(cats, dog, 0));
  const moves = foresee(snapshot, move);
  const choices = moves.map(({ to }, cat) => outcomes.filter((landed) => landed[cat] === to).length);
  const cat = choices.indexOf(Math.min(...choices));
  const { from, to } = moves[cat] ?? {};
  return [
    { words: `They can meet on ${meeting} ${when}.`, meeting },
    { words: `For that, have ${nameOf(cat)} ${from === to ? 'stay on' : 'go to'} ${to} now.`, meeting },
    { ...outright, meeting },
  ];
}
