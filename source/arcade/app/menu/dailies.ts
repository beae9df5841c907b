import { DAY_MS, dayAt } from '../../../kit/rules/seed.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import type { Dailies } from '../../storage/api/chase.js';

/** Whether the player has a score, aided or not, in the challenge that a start is. */
export function isDone(start: Start, modes: readonly Dailies[]): boolean {
  return modes.some(({ game, played }) => game === start.game.id && played.some(({ seed }) => seed === start.seed));
}

/** The days in a row on which any of that day's challenges was done. Today does not break it until it is over. */
export function streakOf(modes: readonly Dailies[], now: number): number {
  const days = new Set(modes.flatMap(({ played }) => played.filter(({ onItsDay }) => onItsDay).map(({ day }) => day)));
  const last = days.has(dayAt(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayAt(last - streak * DAY_MS))) streak++;
  return streak;
}
