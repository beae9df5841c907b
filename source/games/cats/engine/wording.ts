import { counted, grouped, listed } from '../../../kit/rules/text/wording.js';
import type { Square } from './board.js';
import type { CatMove, Reason } from './move-rule.js';
import type { CatsSnapshot, RoundSnapshot } from './snapshot.js';

export const WON = "You've won!";
export const EXITING = 'Exiting';
export const NO_ROLLS = 'No rolls are left: undo or restart.';

/** Each deed for one cat and for several, in the order that a tally tells them. */
const DEEDS: Readonly<Record<Reason, readonly [one: string, several?: string]>> = {
  startled: ['was startled', 'were startled'],
  fled: ['fled'],
  cornered: ['stayed at the wall'],
  fenced: ['stopped at a fence'],
  wet: ['kept out of the pond'],
  boxed: ['sat in the box'],
  closer: ['came closer'],
  beside: ['came beside'],
  joined: ['joined the dog'],
};

export const deedOf = (reason: Reason, cats: number): string => DEEDS[reason].at(cats === 1 ? 0 : -1) ?? '';

/** As in "4 cats fled, 1 cat joined the dog". A bare count would be taken for a square. */
export function tally(moves: readonly CatMove[]): string {
  return (Object.keys(DEEDS) as Reason[])
    .map((reason) => ({ reason, count: moves.filter((move) => move.reason === reason).length }))
    .filter(({ count }) => count > 0)
    .map(({ reason, count }) => `${counted(count, 'cat')} ${deedOf(reason, count)}`)
    .join(', ');
}

/** What a cat is called in a puzzle. */
export const letterOf = (cat: number): string => String.fromCharCode('A'.charCodeAt(0) + cat);

/** A round's cost, which is in hundredths, as in "0.31". */
export const inTurns = (cost: number): string => grouped(cost / 100, 2);

/** As in "Square 5 cost 0.31 turns: 9 was best." */
export function verdictInWords({ choice, best, cost }: NonNullable<RoundSnapshot['verdict']>): string {
  return cost === 0 ? `Square ${choice} was best.` : `Square ${choice} cost ${inTurns(cost)} turns: ${best} was best.`;
}

export function roundInWords({ costs, moves, bestMoves }: RoundSnapshot): string {
  const total = costs.reduce((sum, cost) => sum + cost);
  return total === 0
    ? `Flawless: all ${moves} moves were best.`
    : `${bestMoves} of ${moves} moves were best. The rest lost ${inTurns(total)} turns.`;
}

/** What a player is told before taking help, such as "A hint". */
export function unrankWarning(what: string, { puzzle }: Pick<CatsSnapshot, 'puzzle'>): string {
  return `${what} unranks this game: ${puzzle ? 'stars, but ' : ''}no high score.`;
}

/** A large figure as a person would say it: "9.8", "113", "3.1 million", "2.4 × 10^40". */
export function roughly(value: number): string {
  if (value < 99.95) return value.toFixed(1);
  if (value < 1e6) return grouped(value);
  const [digits = 1, exponent = 0] = value.toExponential(1).split('e').map(Number);
  const name = ['million', 'billion', 'trillion'][Math.floor(exponent / 3) - 2];
  return name ? `${Number(`${digits}e${exponent % 3}`)} ${name}` : `${digits} × 10^${exponent}`;
}

/** As in "1 in 1,024". Better than even chances read more easily as a percentage. */
export function oddsInWords(chance: number): string {
  if (chance <= 0) return 'no chance';
  if (chance > 1 - 1e-12) return 'certain';
  if (chance > 0.5) return `${Math.min(99, Math.round(chance * 100))}%`;
  const one = 1 / chance;
  return `1 in ${one >= 10 && one < 1e6 ? grouped(one) : roughly(one).replace(/\.0$/, '')}`;
}

/** As in "4, 5 or 7". */
export function either(squares: readonly Square[]): string {
  return listed(squares, 'or');
}
