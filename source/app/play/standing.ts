import type { Aid } from '../../core/game.js';
import type { Replay } from '../../core/replay.js';
import type { Recorded } from '../../storage/storage.js';

/** An aid, or someone's own bot, which a replay marks as the autopilot for the sake of older readers. */
type Helper = Aid | 'bot';

const AIDED: Record<Helper, string> = {
  bot: 'by a bot',
  coach: 'with the coach',
  undo: 'with undo or restart',
  autopilot: 'by the autopilot',
};

export function helpersOf({ aids, players = [] }: Pick<Replay, 'aids' | 'players'>): readonly Helper[] {
  return players.some(({ program }) => program) ? aids.map((aid) => (aid === 'autopilot' ? 'bot' : aid)) : aids;
}

/** What follows "played", as in "with the coach and with undo or restart". */
export function aidsInWords(aids: readonly Helper[]): string {
  return aids.map((aid) => AIDED[aid]).join(' and ');
}

/** How a finished game ranks, in one short line, if there is anything to say. */
export function standingInWords({ entry, allTime, daily, newBest }: Recorded): string | null {
  if (entry.aids.length > 0 && entry.score)
    return `Played ${aidsInWords(entry.aids.slice(0, 1))}, so unranked: no high score.`;
  if (!allTime) return null;
  const overall = (daily ?? allTime).overall;
  const among = overall > 1 ? ` You are no. ${overall} here${daily ? ' today' : ''}.` : '';
  if (newBest) return `New best!${among}`;
  return daily?.own === 1 ? `Your best today!${among}` : `No. ${allTime.own} of your games.${among}`;
}
