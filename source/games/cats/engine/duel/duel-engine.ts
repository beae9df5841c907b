import type { Random } from '../../../../kit/rules/random.js';
import { type TurnState, turnEngine } from '../../../../kit/rules/turns.js';
import { type CatMove, ROLLS, type Roll } from '../move-rule.js';
import {
  advanced,
  type DuelPosition,
  movesAfter,
  OPENING,
  reachOf,
  scoresOf,
  TURNS_ON_SHOW,
  winnerOf,
} from './rules.js';

export { RESIGN } from '../../../../kit/rules/turns.js';

interface RolledPosition extends DuelPosition {
  /** As `rolls[turn][cat]`, the next turn first. */
  readonly rolls: readonly (readonly Roll[])[];
  /** How each cat came to its square in the last turn. Null for one that was home already. */
  readonly moves: readonly (CatMove | null)[];
}

/** A move is the square that the dog takes. */
export type DuelSnapshot = RolledPosition & TurnState;

/** A cat that is home rolls too, so that a seed's rolls are the same however it is played. */
const roll = (dice: Random): Roll[] => OPENING.cats.map(() => dice.pick(ROLLS));

export const startDuel = turnEngine<RolledPosition>({
  dice: 'duel dice',
  start: (dice) => ({ ...OPENING, rolls: Array.from({ length: TURNS_ON_SHOW }, () => roll(dice)), moves: [] }),
  legal: reachOf,
  play(position, dog, _side, dice) {
    const [rolls = [], ...later] = position.rolls;
    const moves = movesAfter(position, dog, rolls);
    const cats = position.cats.map((square, cat) => moves[cat]?.to ?? square);
    return { ...advanced(position, dog, cats), rolls: [...later, roll(dice)], moves };
  },
  winner: winnerOf,
  scores: scoresOf,
});
