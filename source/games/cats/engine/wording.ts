import { grouped } from '../../../core/wording.js';
import type { Square } from './board.js';
import type { CatMove, Reason } from './move-rule.js';

export const WON = "You've won!";
export const EXITING = 'Exiting';
export const NO_ROLLS = 'No rolls are left: undo or restart.';

/** Each deed for one cat and for several, in the order that a tally tells them. */
const DEEDS: readonly (readonly [Reason, string, string])[] = [
  ['startled', 'was startled', 'were startled'],
  ['fled', 'fled', 'fled'],
  ['cornered', 'stayed at the wall', 'stayed at the wall'],
  ['closer', 'came closer', 'came closer'],
  ['beside', 'came beside', 'came beside'],
  ['joined', 'joined the dog', 'joined the dog'],
];

/** As in "4 fled, 3 came beside, 1 joined the dog". */
export function tally(moves: readonly CatMove[]): string {
  return DEEDS.flatMap(([reason, one, several]) => {
    const count = moves.filter((move) => move.reason === reason).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? one : several}`];
  }).join(', ');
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
  return squares.join(', ').replace(/, (?=\d+$)/, ' or ');
}
