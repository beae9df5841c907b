import type { Choice, Options } from '../../../kit/game/bot-api.js';
import type { Files } from '../../../kit/rules/files.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { dayOfSeed, isDay } from '../../../kit/rules/seed.js';
import type { Work } from '../../../kit/rules/work.js';
import { CATS_GAMES, type GameName } from '../engine/modes.js';
import { DAILIES, parseDay, seedOfDaily } from '../engine/puzzle/course/daily.js';
import { levelOfSeed } from '../engine/puzzle/course/ladder.js';
import { deal } from '../engine/puzzle/dealing/deal.js';
import { levelOf, levelSetup, parsePuzzleSetup, writtenSetup } from '../engine/puzzle/puzzle-setup.js';
import { type CatsSetup, describeHerd } from '../engine/setup.js';
import { loadPuzzle } from '../load-puzzle.js';
import { findInPack } from '../puzzle-pack.js';
import { dailyStart, levelStart, writtenStart } from '../starts.js';

/** A level, a day's puzzle and a written one are each the same for everyone, so nothing may alter them. */
export function choose(name: GameName, options: Options, files: Files): Choice<CatsSetup> {
  const { cats, size, walk, daily, seed, puzzle } = options;
  for (const flag of ['level', 'puzzle']) {
    if (options[flag] === undefined || (seed === undefined && name === 'puzzle')) continue;
    throw new WrongUsage(`--${flag} names one puzzle, so it takes no --daily, --seed or other --mode`);
  }
  if (options.level !== undefined && puzzle !== undefined) throw new WrongUsage('give --level or --puzzle, not both');
  if (!daily && (DAILIES.some((each) => options[each]) || options.day !== undefined)) {
    throw new WrongUsage('easy, medium, hard and day go with daily');
  }
  const level = options.level ?? (name === 'puzzle' ? levelOfSeed(seed ?? '') : null) ?? undefined;
  const fixed = daily
    ? 'the daily puzzle'
    : level !== undefined
      ? 'a level'
      : puzzle !== undefined && 'a written puzzle';
  if (!fixed) {
    const setup = CATS_GAMES[name].parseSetup({ cats, size, walk });
    return (name === 'puzzle' && dailyNamedBy(seed ?? '', setup)) || { setup };
  }
  if ((cats ?? size ?? walk) !== undefined) {
    throw new WrongUsage(`${fixed} is the same for everyone, so it takes no --cats, --size or --walk`);
  }
  if (daily) return chooseDaily(options);
  if (level !== undefined) return levelStart(levelOf(levelSetup(level)) ?? 1);
  const offered = files.puzzlePack && findInPack(files.puzzlePack, String(puzzle));
  if (offered) return writtenStart(offered);
  const written = loadPuzzle(files.folder, String(puzzle));
  return writtenStart(writtenSetup(written.puzzle, written.title));
}

/** A day's seed, in the usual setup, gives that day's medium puzzle and no other. */
function dailyNamedBy(seed: string, setup: CatsSetup): Choice<CatsSetup> | null {
  const day = dayOfSeed(seed) ?? '';
  if (!isDay(day) || seed !== seedOfDaily(day, 'medium')) return null;
  const start = dailyStart(day, 'medium');
  return describeHerd(start.setup) === describeHerd(setup) ? start : null;
}

function chooseDaily(options: Options): Choice<CatsSetup> {
  const [daily = 'medium', another] = DAILIES.filter((each) => options[each]);
  if (another) throw new WrongUsage(`give --${daily} or --${another}, not both`);
  const today = dayOfSeed(options.seed ?? '') ?? '';
  return dailyStart(parseDay(String(options.day ?? today), today), daily);
}

/** Whether a puzzle's deal and par are those of its seed, level or code, and any title is the server's own. */
export function* isOfferedPuzzle(seed: string, setup: CatsSetup, { puzzlePack }: Files): Work<boolean> {
  const { origin } = setup;
  const isWritten = origin?.kind === 'written';
  const isOwnTitle = ({ setup: own }: { setup: CatsSetup }) =>
    own.deal === setup.deal && JSON.stringify(own.origin) === JSON.stringify(origin);
  if (isWritten && origin.title !== '' && !puzzlePack?.puzzles.some(isOwnTitle)) return false;
  const asked = parsePuzzleSetup({ ...setup, deal: isWritten ? setup.deal : undefined, par: undefined });
  const dealt = yield* deal(seed, asked);
  return dealt.deal === setup.deal && dealt.par === setup.par;
}
