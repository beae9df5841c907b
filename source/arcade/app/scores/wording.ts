import { printable } from '../../../kit/rules/text/printable.js';
import { counted } from '../../../kit/rules/text/wording.js';
import { ANONYMOUS } from '../../storage/name.js';
import type { Entry, GameStats, Stats, Streak, Table } from '../../storage/storage.js';

export function nameOf({ name }: Pick<Entry, 'name'>): string {
  return printable(name ?? ANONYMOUS);
}

/** A mode's title without its game's. */
export function shortTitle(title: string): string {
  return title.slice(title.lastIndexOf(' ') + 1);
}

export function tableInWords({ title, tableName, day }: Pick<Table, 'title' | 'tableName' | 'day'>): string {
  if (day) return `${title} · daily ${day}`;
  // A table may be named after its mode, as in "Arcade" and "Voyage, tier 2".
  if (title.endsWith(tableName)) return printable(title);
  const mode = `${shortTitle(title)}, `;
  return printable(`${title} · ${tableName.startsWith(mode) ? tableName.slice(mode.length) : tableName}`);
}

export function resultOf({ score, won }: Entry): string {
  return score?.text ?? (won ? 'won' : 'lost');
}

/** As in "12,340 points, wave 7". */
export function resultAndDetail(entry: Entry): string {
  return entry.detail ? `${resultOf(entry)}, ${printable(entry.detail)}` : resultOf(entry);
}

export function isRanked({ score, aids, shared }: Entry): boolean {
  return score !== null && aids.length === 0 && !shared;
}

/** Why a game has no place in a table, or nothing if it has one. */
export function unrankedNote(entry: Entry): string {
  if (isRanked(entry)) return '';
  if (entry.shared && entry.aids.length === 0) return sharedInWords(entry.shared);
  return entry.aids.length > 0 ? `unranked: ${entry.aids.join(', ')}` : 'unranked';
}

function sharedInWords({ place, of, isCrew }: NonNullable<Entry['shared']>): string {
  if (place === null) return 'not counted';
  return isCrew ? `crew of ${of}` : `no. ${place} of ${of}`;
}

const streakInWords = ({ current, longest }: Streak, of: string) => `${of} streak ${current} (longest ${longest})`;

export function totalsInWords({ games, wins, dayStreak }: Stats): string {
  return [counted(games, 'game'), counted(wins, 'win'), streakInWords(dayStreak, 'day')].join(' · ');
}

/** Some games cannot be won, so wins are named only once there is one. */
export function careerInWords({ games, wins, winStreak }: GameStats): string {
  const winning = wins > 0 ? [counted(wins, 'win'), streakInWords(winStreak, 'win')] : [];
  return [counted(games, 'game'), ...winning].join(' · ');
}

/** Why some wins are missing from the count, or nothing if none is. */
export function aidedWinsInWords({ aidedWins }: GameStats): string {
  return aidedWins > 0 ? `${counted(aidedWins, 'win')} with help, not counted` : '';
}
