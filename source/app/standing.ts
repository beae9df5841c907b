import type { Recorded } from '../storage/storage.js';

const AIDED = { coach: 'with the coach', undo: 'with undo', autopilot: 'by the autopilot' };

/** How a finished game ranks, in one short line, if there is anything to say. */
export function standingInWords({ entry, allTime, daily, newBest }: Recorded): string | null {
  const [aid] = entry.aids;
  if (aid && entry.score) return `Played ${AIDED[aid]}, so unranked`;
  if (!allTime) return null;
  const overall = (daily ?? allTime).overall;
  const among = overall > 1 ? ` You are no. ${overall} here${daily ? ' today' : ''}.` : '';
  if (newBest) return `New best!${among}`;
  return daily?.own === 1 ? `Your best today!${among}` : `No. ${allTime.own} of your games.${among}`;
}
