import { type Rules, ticksPerSecond } from '../../../kit/rules/rules.js';
import { minutesAndSeconds } from '../../../kit/rules/text/wording.js';

/** Slow enough to follow each turn as it is animated. */
const TURNS_PER_SECOND = 0.75;

/** The steps that a replay shows in a second, at its usual speed. */
export const shownPerSecond = (game: Rules): number => ticksPerSecond(game) || TURNS_PER_SECOND;

export const secondsOf = (steps: number, game: Rules): number => steps / shownPerSecond(game);

/** So many steps of a game as a time, "1:05", or as a count of moves. */
export function durationOf(steps: number, game: Rules): string {
  if (game.pace.by === 'turn') return String(steps);
  return minutesAndSeconds(Math.floor(steps / ticksPerSecond(game)));
}
