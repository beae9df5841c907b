import type { Rules } from '../../kit/rules/rules.js';
import type { Launcher, Start } from '../../kit/ui/game-screens.js';
import { expectedLength } from './engine/coach/length.js';
import { CATS_GAMES, type CatsGame, classic, type GameName, puzzle } from './engine/modes.js';
import { firstUnsolved, type LevelId, levelAfter } from './engine/puzzle/course/course.js';
import { DAILIES, DAILY_NAMES, type Daily, seedOfDaily } from './engine/puzzle/course/daily.js';
import { levelSeed } from './engine/puzzle/course/ladder.js';
import { scoreIn } from './engine/puzzle/course/progress.js';
import { dailySetup, levelOf, levelSetup } from './engine/puzzle/puzzle-setup.js';
import { dailyOf } from './engine/puzzle/result.js';
import { type CatsSetup, describeSetup } from './engine/setup.js';
import type { PuzzlePack } from './puzzle-pack.js';

export interface CatsStart extends Start<CatsSetup> {
  readonly game: CatsGame;
}

export function usualStart(name: GameName): CatsStart {
  return { game: CATS_GAMES[name], setup: CATS_GAMES[name].parseSetup({}) };
}

/** Classic with this many cats takes about 23 turns. With one more it takes over a hundred. */
export const WINNABLE_CATS = 3;
/** Few people would play more turns than this, which Classic needs from six cats on. */
const LONG_SHOT_TURNS = 1000;

export function winnableStart(): CatsStart {
  return { game: classic, setup: classic.parseSetup({ cats: WINNABLE_CATS }) };
}

/** Whether a game is too long for anyone to expect to win it, as the original's ten cats are. */
export function isLongShot(mode: Pick<Rules, 'id'>, setup: unknown): boolean {
  return mode.id === classic.id && expectedLength('classic', classic.parseSetup(setup)).turns > LONG_SHOT_TURNS;
}

/** The first puzzle that the player has not solved: of the server's own, or else of the course. */
export async function nextLevel({ bests, files }: Pick<Launcher, 'bests' | 'files'>): Promise<CatsStart> {
  const scores = await bests(puzzle);
  const offered = files.puzzlePack?.puzzles.find(({ setup }) => !scores.has(describeSetup(setup)));
  if (offered) return writtenStart(offered.setup);
  return levelStart(firstUnsolved((level) => scoreIn(scores, level) !== undefined));
}

export function levelStart(level: LevelId): CatsStart {
  return { game: puzzle, setup: levelSetup(level), seed: levelSeed(level) };
}

/** A written puzzle has no use for a seed, and with this one every try at it is a try at the same game. */
export function writtenStart(setup: CatsSetup): CatsStart {
  return { game: puzzle, setup, seed: 'written' };
}

export function dailyStart(day: string, daily: Daily): CatsStart {
  return { game: puzzle, setup: dailySetup(daily, day), seed: seedOfDaily(day, daily) };
}

/** What comes after a puzzle: the server's next, the next level, the day's next puzzle, or another like it. */
export function sequelOf(
  seed: string,
  setup: CatsSetup,
  pack?: PuzzlePack,
): { readonly name: string; readonly start: CatsStart } {
  const offered = pack?.puzzles.find((_, at, all) => at > 0 && all[at - 1]?.setup.deal === setup.deal);
  if (offered) return { name: 'next puzzle', start: writtenStart(offered.setup) };
  const level = levelOf(setup);
  const next = level === undefined ? undefined : levelAfter(level);
  if (next !== undefined) return { name: 'next level', start: levelStart(next) };
  const today = dailyOf(seed, setup);
  const harder = today && DAILIES[DAILIES.indexOf(today.daily) + 1];
  if (harder) return { name: DAILY_NAMES[harder].toLowerCase(), start: dailyStart(today.day, harder) };
  const { cats, size, walk } = setup;
  return { name: 'another puzzle', start: { game: puzzle, setup: { cats, size, walk } } };
}
