import type { Replay } from '../../../kit/rules/replay/replay.js';
import type { Aid } from '../../../kit/rules/rules.js';
import { grouped } from '../../../kit/rules/text/wording.js';
import { cut } from '../../../kit/ui/fitted.js';
import type { Placing, Recorded } from '../../storage/storage.js';
import { nameOf } from '../scores/wording.js';

/** In columns. */
const MAX_NAME_LENGTH = 16;

/** An aid, or someone's own bot, which the replay format marks as the autopilot. */
type Assist = Aid | 'bot';

const AIDED: Record<Assist, string> = {
  bot: 'by a bot',
  coach: 'with the coach',
  undo: 'with undo or restart',
  retry: 'after seeing the answer',
  practice: 'as practice',
  autopilot: 'by the autopilot',
  unseen: "out of the server's sight",
};

export function assistsOf({ aids, players = [] }: Pick<Replay, 'aids' | 'players'>): readonly Assist[] {
  return players.some(({ program }) => program) ? aids.map((aid) => (aid === 'autopilot' ? 'bot' : aid)) : aids;
}

/** What follows "played", as in "with the coach and with undo or restart". */
export function aidsInWords(aids: readonly Assist[]): string {
  return aids.map((aid) => AIDED[aid]).join(' and ');
}

function ownInWords({ newBest }: Recorded, { own, games }: Placing): string {
  return newBest ? 'New best!' : `No. ${own} of your ${grouped(games)} games.`;
}

function amongInWords({ own, overall, players }: Placing, where: string): string | null {
  if (players < 2) return null;
  return `${own === 1 ? 'No.' : 'Your best is no.'} ${overall} of ${grouped(players)} ${where}.`;
}

/** The player just above, or else the player's own game just above this one. */
function nextInWords({ entry, perfect }: Recorded, { own, above, ownAbove }: Placing): string | null {
  const unbeatable = [entry, ownAbove, above].find((each) => each?.score && each.score.value === perfect)?.score;
  if (unbeatable) return `Nothing beats ${unbeatable.text}.`;
  if (above?.score) return `To pass ${cut(nameOf(above), MAX_NAME_LENGTH)}, beat ${above.score.text}.`;
  if (!ownAbove?.score) return null;
  const place = own === 2 ? 'a new best' : `your no. ${own - 1}`;
  return `For ${place}, beat ${ownAbove.score.text}.`;
}

/** How a finished game ranks among the player's own and among everyone's, and what the next place needs. */
export function placingInWords(recorded: Recorded): string[] {
  const { entry, allTime, daily } = recorded;
  if (entry.aids.includes('practice')) return ['Practice: only the first attempt counts.'];
  if (entry.aids.length > 0 && entry.score)
    return [`Played ${aidsInWords(entry.aids.slice(0, 1))}, so unranked: no high score.`];
  const placing = daily ?? allTime;
  if (!placing) return [];
  const among = amongInWords(placing, daily ? 'today' : 'here');
  // A daily has one attempt, so there is nothing left to beat today.
  const next = daily ? null : nextInWords(recorded, placing);
  return [ownInWords(recorded, allTime ?? placing), among, next].filter((words) => words !== null);
}

/** The same in one text, if there is anything to say. */
export function standingInWords(recorded: Recorded): string | null {
  return placingInWords(recorded).join(' ') || null;
}
