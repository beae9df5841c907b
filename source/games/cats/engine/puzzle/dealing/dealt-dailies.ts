import { Random } from '../../../../../kit/rules/random.js';
import { dayOfSeed, daysBetween, isDay } from '../../../../../kit/rules/seed.js';
import type { Work } from '../../../../../kit/rules/work.js';
import { dailies } from '../course/dailies.generated.js';
import { DAILY_SIZES, type Daily, FIRST_LISTED_DAY } from '../course/daily.js';
import type { Puzzle } from '../puzzle.js';
import { type Brief, IDEAS } from '../things.js';
import { parseCode } from '../written/code.js';
import { compose } from './compose.js';

/** The codes of one size's puzzles, from the first listed day on. */
export const dealtDailies = (daily: Daily): string[] =>
  dailies[daily].match(/\w+/g)?.map((code) => `cats-${code}`) ?? [];

/** The puzzle of the day that a seed names. When the list ends, it starts again. */
export function* dealDaily(seed: string, daily: Daily): Work<Puzzle> {
  const day = dayOfSeed(seed) ?? '';
  if (!isDay(day) || day < FIRST_LISTED_DAY) {
    return (yield* compose(new Random(seed, 'daily'), earlyBrief(seed, daily))).puzzle;
  }
  const codes = dealtDailies(daily);
  return parseCode(codes[daysBetween(FIRST_LISTED_DAY, day) % codes.length] ?? '');
}

/** Before the list, a daily had one thing and par 2, or two kinds of thing and par 3. Those days keep their puzzles. */
function earlyBrief(seed: string, daily: Daily): Brief {
  const random = new Random(seed, 'ideas');
  const idea = random.pick(IDEAS);
  if (daily === 'easy') return { ...DAILY_SIZES.easy, par: 2, ideas: [idea] };
  return { ...DAILY_SIZES[daily], par: 3, ideas: [idea, random.pick(IDEAS.filter((other) => other !== idea))] };
}
