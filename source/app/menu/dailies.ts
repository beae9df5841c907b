import { DAY_MS, dayAt, dayOfSeed } from '../../core/seed.js';
import type { Table } from '../../storage/storage.js';
import type { Start } from '../../ui/cabinet.js';

/** Whether the player has a score in the challenge that a start is. */
export function isDone({ game, setup, seed = '' }: Start, played: readonly Table[]): boolean {
  const [day, name] = [dayOfSeed(seed), game.ranking.table(setup)];
  return played.some((table) => table.day === day && table.game === game.id && table.table === name);
}

/** The days in a row with a score in any challenge. Today does not break it until it is over. */
export function streakOf(played: readonly Table[], now: number): number {
  const days = new Set(played.map(({ day }) => day));
  const last = days.has(dayAt(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (days.has(dayAt(last - streak * DAY_MS))) streak++;
  return streak;
}
