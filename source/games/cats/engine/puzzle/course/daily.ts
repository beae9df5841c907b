import { Random } from '../../../../../kit/rules/random.js';
import { WrongUsage } from '../../../../../kit/rules/refusal.js';
import { DAY_MS, dailySeed, dayAt, isDay } from '../../../../../kit/rules/seed.js';
import { counted } from '../../../../../kit/rules/text/wording.js';
import { type Brief, IDEAS } from '../things.js';

/** A day's puzzles. The `usual` one has nothing on its board, and is the one that `--daily` alone gives. */
export const DAILIES = ['easy', 'usual', 'hard'] as const;
export type Daily = (typeof DAILIES)[number];

export const DAILY_NAMES: Readonly<Record<Daily, string>> = {
  easy: 'Easy daily',
  usual: 'Daily puzzle',
  hard: 'Hard daily',
};

export const MINUTE_MS = 60_000;
const MINUTES_A_DAY = DAY_MS / MINUTE_MS;

export const DAILY_SIZES = {
  easy: { cats: 3, size: 3, walk: false },
  hard: { cats: 4, size: 4, walk: false },
} as const;

const dailySuffix = (daily: Daily): string => (daily === 'usual' ? '' : `-${daily}`);

export const seedOfDaily = (day: string, daily: Daily): string => `${dailySeed(day)}${dailySuffix(daily)}`;

/** One thing in two turns, or two kinds of thing in three. */
export function dailyBrief(seed: string, daily: keyof typeof DAILY_SIZES): Brief {
  const random = new Random(seed, 'ideas');
  const idea = random.pick(IDEAS);
  if (daily === 'easy') return { ...DAILY_SIZES.easy, par: 2, ideas: [idea] };
  return { ...DAILY_SIZES.hard, par: 3, ideas: [idea, random.pick(IDEAS.filter((other) => other !== idea))] };
}

/** So many days, from today backwards. */
export function latestDays(now: number, count: number): string[] {
  return Array.from({ length: count }, (_, back) => dayAt(now - back * DAY_MS));
}

/** The streak, and how long it is until midnight UTC. */
export function habitInWords(streak: number, now: number): [streak: string, countdown: string] {
  const minutes = MINUTES_A_DAY - (Math.floor(now / MINUTE_MS) % MINUTES_A_DAY);
  const left = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return [`Streak: ${counted(streak, 'day')}.`, `Next in ${left}.`];
}

/** A day that has had its puzzles. */
export function parseDay(text: string, today: string): string {
  if (!isDay(text)) throw new WrongUsage(`a day is a date such as ${today}`);
  if (text > today) throw new WrongUsage(`${text} is still to come; in UTC it is ${today}`);
  return text;
}
