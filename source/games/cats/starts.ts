import type { Start } from '../../kit/ui/game-screens.js';
import { CATS_GAMES, type CatsGame, type GameName, puzzle } from './engine/modes.js';
import { type LevelId, levelAfter } from './engine/puzzle/course/course.js';
import { DAILIES, DAILY_NAMES, type Daily, seedOfDaily } from './engine/puzzle/course/daily.js';
import { levelSeed } from './engine/puzzle/course/ladder.js';
import { dailySetup, levelOf, levelSetup } from './engine/puzzle/puzzle-setup.js';
import { dailyOf } from './engine/puzzle/result.js';
import type { CatsSetup } from './engine/setup.js';

export interface CatsStart extends Start<CatsSetup> {
  readonly game: CatsGame;
}

export function usualStart(name: GameName): CatsStart {
  return { game: CATS_GAMES[name], setup: CATS_GAMES[name].parseSetup({}) };
}

export function levelStart(level: LevelId): CatsStart {
  return { game: puzzle, setup: levelSetup(level), seed: levelSeed(level) };
}

export function dailyStart(day: string, daily: Daily): CatsStart {
  return { game: puzzle, setup: dailySetup(daily), seed: seedOfDaily(day, daily) };
}

/** What comes after a puzzle: the next level, the day's next puzzle, or another like it. */
export function sequelOf(seed: string, setup: CatsSetup): { readonly name: string; readonly start: CatsStart } {
  const level = levelOf(setup);
  const next = level === undefined ? undefined : levelAfter(level);
  if (next !== undefined) return { name: 'next level', start: levelStart(next) };
  const today = dailyOf(seed, setup);
  const harder = today && DAILIES[DAILIES.indexOf(today.daily) + 1];
  if (harder) return { name: DAILY_NAMES[harder].toLowerCase(), start: dailyStart(today.day, harder) };
  const { cats, size, walk } = setup;
  return { name: 'another puzzle', start: { game: puzzle, setup: { cats, size, walk } } };
}
