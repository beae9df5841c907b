import { Refusal } from '../../../kit/rules/refusal.js';
import { dayAt } from '../../../kit/rules/seed.js';
import { habitInWords } from '../../../kit/rules/text/habit.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { counted } from '../../../kit/rules/text/wording.js';
import { puzzle } from '../engine/modes.js';
import { COURSE, type LevelId } from '../engine/puzzle/course/course.js';
import { DAILIES, DAILY_NAMES, latestDays, parseDay, seedOfDaily } from '../engine/puzzle/course/daily.js';
import { scoreIn, starsIn } from '../engine/puzzle/course/progress.js';
import { levelOf, levelSetup } from '../engine/puzzle/puzzle-setup.js';
import { stars } from '../engine/puzzle/result.js';
import { dailyStart, levelStart, nextLevel, sequelOf, usualStart, winnableStart } from '../starts.js';
import type { Destination, LineSession, SavedGame } from './line-session.js';
import type { CatsMatch } from './rules.js';

/** Something to say, or a game to go to. */
export type Reply = readonly string[] | Destination;

const DAYS_LISTED = 7;

const aloud = (level: LevelId | undefined) => `level ${String(level).replace('-', ' ')}`;

async function chapters(session: LineSession): Promise<string[]> {
  const bests = await session.bests(puzzle);
  return [...new Set(COURSE.map(({ title }) => title))].map((title) => {
    const levels = COURSE.flatMap((stretch) => (stretch.title === title ? stretch.levels : []));
    const unsolved = levels.filter((level) => scoreIn(bests, level) === undefined);
    const solved = `${levels.length - unsolved.length} of ${levels.length} solved, ${counted(starsIn(bests, levels), 'star')}`;
    return `${title}: ${solved}. Type ${aloud(unsolved[0] ?? levels[0])}.`;
  });
}

async function dailies(session: LineSession): Promise<string[]> {
  const { streak, scores } = await session.dailies(puzzle);
  const now = session.clock.date();
  const days = latestDays(now, DAYS_LISTED).map((day) => {
    const solved = DAILIES.flatMap((daily) => {
      const score = scores.get(seedOfDaily(day, daily));
      return score === undefined ? [] : [`${daily}, ${counted(stars(score), 'star')}`];
    });
    return `${day}: ${solved.join('; ') || 'none solved'}.`;
  });
  const spreads = await Promise.all(
    DAILIES.map(async (daily) => {
      const said = await session.spreadsOf(dailyStart(dayAt(now), daily), (score) => counted(stars(score), 'star'));
      return said.map((sentence) => `${DAILY_NAMES[daily]}. ${sentence}`);
    }),
  );
  return [
    habitInWords(streak, now).join(' '),
    ...days,
    ...spreads.flat(),
    'Type daily easy, daily medium or daily hard. Add a date for any past day.',
  ];
}

function daily(words: readonly string[], { clock }: LineSession): Reply {
  const today = dayAt(clock.date());
  const [day = today] = words.filter((word) => !DAILIES.some((each) => each === word));
  return dailyStart(parseDay(day, today), DAILIES.find((each) => words.includes(each)) ?? 'medium');
}

async function otherSaves(session: LineSession, match: CatsMatch): Promise<readonly SavedGame[]> {
  const present = match.store.getState().steps > 0 ? JSON.stringify([match.game.id, match.seed, match.setup]) : null;
  return (await session.saves()).filter(
    ({ replay: { game, seed, setup } }) => JSON.stringify([game, seed, setup]) !== present,
  );
}

async function saved(session: LineSession, match: CatsMatch, number?: number): Promise<Reply> {
  const saves = await otherSaves(session, match);
  if (saves.length === 0) return ['There is no other saved game.'];
  const lines = saves.map(
    ({ title, replay }, index) =>
      `Type continue ${index + 1} for ${printable(title)}, after ${counted(replay.steps, 'move')}.`,
  );
  return (number && saves[number - 1]) || lines;
}

async function next(session: LineSession, { seed, setup, store }: CatsMatch): Promise<Reply> {
  if (store.getState().snapshot.puzzle) return sequelOf(seed, setup, session.files.puzzlePack).start;
  return nextLevel(session);
}

function level(name: string): Reply {
  return levelStart(levelOf(levelSetup(/\d/.test(name) ? name : `${name}-1`)) ?? 1);
}

/** What a line asks for that leads out of the present game, or null if it is no such line. */
export async function navigate(line: string, session: LineSession, match: CatsMatch): Promise<Reply | null> {
  const [word, ...rest] = line.split(/\s+/);
  try {
    if (word === 'chapters' || word === 'levels') return await chapters(session);
    if (word === 'level' || word === 'chapter')
      return rest.length > 0 ? level(rest.join(' ')) : await nextLevel(session);
    if (word === 'next') return await next(session, match);
    if (word === 'easier') return winnableStart();
    if (word === 'dailies' || word === 'archive') return await dailies(session);
    if (word === 'daily') return daily(rest, session);
    if (word === 'saved') return await saved(session, match);
    if (word === 'continue') return await saved(session, match, Number(rest[0] ?? 1));
    return word === 'classic' || word === 'clowder' || word === 'round' ? usualStart(word) : null;
  } catch (thrown) {
    if (thrown instanceof Refusal) return [`Not found: ${thrown.message}.`];
    throw thrown;
  }
}
