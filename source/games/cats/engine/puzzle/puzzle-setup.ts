import { isPlainObject } from '../../../../kit/rules/data/plain-object.js';
import { WrongUsage } from '../../../../kit/rules/refusal.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { checkedWholeNumber } from '../../../../kit/rules/text/whole-number.js';
import { type CatsSetup, MAX_TITLE_LENGTH, parseSetup, setupFields } from '../setup.js';
import { codes } from './course/chapters.generated.js';
import { CHAPTERS, chapterLevel } from './course/chapters.js';
import type { LevelId } from './course/course.js';
import { DAILY_SIZES, type Daily, FIRST_LISTED_DAY, isDaily } from './course/daily.js';
import { LEVELS, rungSetup } from './course/ladder.js';
import { lessonAt } from './course/lessons.js';
import { GRADES, type Puzzle } from './puzzle.js';
import { makeCode, parseCode } from './written/code.js';

/** A setup that carries a puzzle whole. */
export function holding(puzzle: Puzzle): CatsSetup {
  return { cats: puzzle.cats.length, size: puzzle.size, walk: puzzle.walk, deal: makeCode(puzzle) };
}

export function levelSetup(level: unknown): CatsSetup {
  if (typeof level !== 'string' || !/^[a-z]/i.test(level)) return rungSetup(checkedWholeNumber('level', level, LEVELS));
  const id = level.toLowerCase().replace(/[\s-]*(?=\d+$)/, '-');
  const code = chapterLevel(id) && codes[id];
  if (code) return { ...holding(parseCode(code)), origin: { kind: 'chapter', id } };
  const names = CHAPTERS.map((chapter) => chapter.id).join(', ');
  throw new WrongUsage(
    `level must be a whole number from ${LEVELS.least} to ${LEVELS.most}, or a chapter (${names}) and 1 to 10, as in fences-3`,
  );
}

/** Before the list of dailies, the medium one was simply what the day's seed dealt on a bare board. */
export function dailySetup(daily: Daily, day = FIRST_LISTED_DAY): CatsSetup {
  const isBare = daily === 'medium' && day < FIRST_LISTED_DAY;
  return isBare ? DAILY_SIZES.medium : { ...DAILY_SIZES[daily], origin: { kind: daily } };
}

export function writtenSetup(puzzle: Puzzle, title = ''): CatsSetup {
  return { ...holding(puzzle), origin: { kind: 'written', title } };
}

export function levelOf({ level, origin }: CatsSetup): LevelId | undefined {
  return origin?.kind === 'chapter' ? origin.id : level;
}

/** A level's name and its idea, as in "Pounce: Put the dog on a cat…". */
export function lessonOf(setup: CatsSetup): string | null {
  return lessonAt(levelOf(setup))?.join(': ') ?? null;
}

/** Checks stored JSON, or flags, among which `level` may name a chapter's level. */
export function parsePuzzleSetup(data: unknown): CatsSetup {
  const fields = setupFields(data);
  const asked = askedFor(fields);
  if (fields.deal === undefined) {
    if (asked.origin?.kind === 'written') throw new WrongUsage('a written puzzle must have a deal');
    return asked;
  }
  const puzzle = parseCode(String(fields.deal));
  const setup = { ...asked, ...holding(puzzle) };
  if (fields.par === undefined) return setup;
  const grade = GRADES.find(([name]) => name === fields.grade)?.[0];
  if (!grade) throw new WrongUsage(`grade must be one of ${GRADES.map(([name]) => name).join(', ')}`);
  return { ...setup, par: checkedWholeNumber('par', fields.par, { least: 1, most: puzzle.rolls.length }), grade };
}

function askedFor(fields: Readonly<Record<string, unknown>>): CatsSetup {
  const { level, origin } = fields;
  if (origin === undefined) return level === undefined ? parseSetup('puzzle', fields) : levelSetup(level);
  const { kind, id, title } = isPlainObject(origin) ? origin : { kind: null, id: null, title: null };
  if (isDaily(kind)) return dailySetup(kind);
  if (kind === 'chapter' && typeof id === 'string') return levelSetup(id);
  if (kind !== 'written' || typeof title !== 'string') throw new WrongUsage('the origin of the puzzle is not known');
  return { ...parseSetup('puzzle', fields), origin: { kind, title: printable(title, MAX_TITLE_LENGTH) } };
}
