import type { Command } from '../../../core/game.js';
import type { MatchState } from '../../../core/match.js';
import { Refusal, WrongUsage } from '../../../core/refusal.js';
import type { Choice, Mode, Options } from '../../mode.js';
import { CATS_GAMES } from '../engine/modes.js';
import { levelOfSeed, levelSeed } from '../engine/puzzle/ladder.js';
import type { CatsMode, CatsSetup } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import type { CatsRules, CatsState, PuzzleState } from './api.js';
import { catsPlayers, loadJudge } from './players.js';

/** A level and the day's puzzle are each the same for everyone, so nothing may alter them. */
function choose(mode: CatsMode, { cats, size, walk, daily, seed, level: given }: Options): Choice<CatsSetup> {
  if (given !== undefined && (seed !== undefined || mode !== 'puzzle')) {
    throw new WrongUsage('--level names one puzzle, so it takes no --daily, --seed or other --mode');
  }
  const level = given ?? (mode === 'puzzle' ? levelOfSeed(seed ?? '') : null) ?? undefined;
  if ((level !== undefined || daily) && (cats ?? size ?? walk) !== undefined) {
    const puzzle = daily ? 'the daily puzzle' : 'a level';
    throw new WrongUsage(`${puzzle} is the same for everyone, so it takes no --cats, --size or --walk`);
  }
  const setup = CATS_GAMES[mode].parseSetup({ cats, size, walk, level });
  return setup.level === undefined ? { setup } : { setup, seed: levelSeed(setup.level) };
}

function catsRules(mode: CatsMode, { cats, size, walk }: CatsSetup): CatsRules {
  const rolls = { away: [1, 2, 3], beside: [4, 5], join: [6] };
  return { cats, size, walk, rolls, stayTogether: mode === 'clowder', choice: mode === 'puzzle' ? 'lowest' : 'random' };
}

function catsState({ snapshot }: MatchState<CatsSnapshot>): CatsState | PuzzleState {
  const { turn, size, cats, dog, legal, puzzle } = snapshot;
  const state = { turn, size, cats: [...cats], dog, legal: [...legal] };
  return puzzle ? { ...state, rolls: puzzle.rolls.map((row) => [...row]), par: puzzle.par } : state;
}

export function squareIn({ square }: Readonly<Record<string, unknown>>, legal: readonly number[]): Command {
  if (typeof square === 'number' && legal.includes(square)) return square;
  if (square === undefined) throw new Refusal('"square" is missing, as in {"square":5}');
  if (typeof square !== 'number') throw new Refusal('"square" must be a number, as in {"square":5}');
  const everywhere = legal.length > 1 && legal.at(-1) === legal.length;
  throw new Refusal(
    `"square" is ${square}, but must be ${everywhere ? `from 1 to ${legal.length}` : `one of ${legal.join(', ')}`}`,
  );
}

function modeOf(mode: CatsMode): Mode<CatsSetup, CatsSnapshot, CatsState> {
  return {
    game: CATS_GAMES[mode],
    hasDaily: mode === 'puzzle',
    choose: (options) => choose(mode, options),
    rules: (setup) => catsRules(mode, setup),
    state: catsState,
    command: (action, { legal }) => squareIn(action, legal),
    players: (seed, setup) => catsPlayers(mode, seed, setup),
    isStuck: ({ legal }) => legal.length === 0,
    loadJudge: (setup) => loadJudge(mode, setup),
  };
}

export const CATS_MODES = { classic: modeOf('classic'), clowder: modeOf('clowder'), puzzle: modeOf('puzzle') };
