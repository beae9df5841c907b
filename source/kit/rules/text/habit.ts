import { DAY_MS, MINUTE_MS } from '../seed.js';
import { counted } from './wording.js';

/** The streak of dailies, and how long it is until midnight UTC. */
export function habitInWords(streak: number, now: number): [streak: string, countdown: string] {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / MINUTE_MS);
  const left = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return [`Streak: ${counted(streak, 'day')}.`, `Next in ${left}.`];
}
