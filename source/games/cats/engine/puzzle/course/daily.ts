import { WrongUsage } from '../../../../../kit/rules/refusal.js';
import { DAY_MS, dailySeed, dayAt, isDay } from '../../../../../kit/rules/seed.js';

/** The three sizes of a day's puzzle. `--daily` alone gives the medium one. */
export const DAILIES = ['easy', 'medium', 'hard'] as const;
export type Daily = (typeof DAILIES)[number];

export const isDaily = (name: unknown): name is Daily => DAILIES.some((daily) => daily === name);

/** They also name score tables, which are stored. */
export const DAILY_NAMES: Readonly<Record<Daily, string>> = {
  easy: 'Easy daily',
  medium: 'Medium daily',
  hard: 'Hard daily',
};

export const DAILY_SIZES = {
  easy: { cats: 3, size: 3, walk: false },
  medium: { cats: 4, size: 3, walk: false },
  hard: { cats: 4, size: 4, walk: false },
} as const;

/** From this day on, the puzzles come from a list that was dealt ahead. Earlier days are dealt from their seeds. */
export const FIRST_LISTED_DAY = '2027-01-01';

const dailySuffix = (daily: Daily): string => (daily === 'medium' ? '' : `-${daily}`);

export const seedOfDaily = (day: string, daily: Daily): string => `${dailySeed(day)}${dailySuffix(daily)}`;

/** So many days, from today backwards. */
export function latestDays(now: number, count: number): string[] {
  return Array.from({ length: count }, (_, back) => dayAt(now - back * DAY_MS));
}

/** A day that has had its puzzles. */
export function parseDay(text: string, today: string): string {
  if (!isDay(text)) throw new WrongUsage(`a day is a date such as ${today}`);
  if (text > today) throw new WrongUsage(`${text} is still to come; in UTC it is ${today}`);
  return text;
}
