import * as v from 'valibot';
import type { BotApi } from '../../../kit/game/bot-api.js';
import { parseAction } from '../../../kit/game/parse-action.js';
import type { MatchState } from '../../../kit/rules/match.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import type { Command } from '../../../kit/rules/rules.js';
import { CATS_GAMES, type GameName } from '../engine/modes.js';
import type { CatsMode, CatsSetup } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import type { CatsGames, CatsRules, CatsState, PuzzleState, RoundState } from './api.js';
import { choose, isOfferedPuzzle } from './choose.js';
import { catsEvents } from './events.js';
import { catsPlayers, loadJudge } from './players.js';

function catsRules(mode: CatsMode, { cats, size, walk }: CatsSetup): CatsRules {
  const rolls = { away: [1, 2, 3], beside: [4, 5], join: [6] };
  return { cats, size, walk, rolls, stayTogether: mode === 'clowder', choice: mode === 'puzzle' ? 'lowest' : 'random' };
}

function catsState({ snapshot }: MatchState<CatsSnapshot>): CatsState | PuzzleState | RoundState {
  const { turn, size, cats, dog, legal, puzzle, round } = snapshot;
  const state = { turn, size, cats: [...cats], dog, legal: [...legal], events: catsEvents(snapshot) };
  if (round) return { ...state, deal: round.costs.length, costs: [...round.costs] };
  if (!puzzle) return state;
  const { fences, ponds, boxes, flaps, contrary } = puzzle.things;
  return {
    ...state,
    rolls: puzzle.rolls.map((row) => [...row]),
    par: puzzle.par,
    fences: fences.map(([low, high]) => [low, high]),
    ponds: [...ponds],
    boxes: [...boxes],
    flaps: [...flaps],
    contrary: [...contrary],
  };
}

const ACTION = v.object(
  { square: v.number('"square" must be a number, as in {"square":5}') },
  '"square" is missing, as in {"square":5}',
);

export function squareIn(action: unknown, legal: readonly number[]): Command {
  const { square } = parseAction(ACTION, action);
  if (legal.includes(square)) return square;
  const everywhere = legal.length > 1 && legal.at(-1) === legal.length;
  throw new Refusal(
    `"square" is ${square}, but must be ${everywhere ? `from 1 to ${legal.length}` : `one of ${legal.join(', ')}`}`,
  );
}

function modeOf<Name extends GameName>(
  name: Name,
): BotApi<CatsSetup, CatsSnapshot, `cats/${Name}`, CatsGames[`cats/${Name}`]> {
  const mode = name === 'round' ? 'clowder' : (name as CatsMode);
  return {
    game: CATS_GAMES[name],
    hasDaily: mode === 'puzzle',
    choose: (options, files) => choose(name, options, files),
    isOffered: mode === 'puzzle' ? isOfferedPuzzle : undefined,
    rules: (setup) => catsRules(mode, setup),
    state: (match) => catsState(match) as CatsGames[`cats/${Name}`]['state'],
    command: (action, { legal }) => squareIn(action, legal),
    players: (seed, setup) => catsPlayers(mode, seed, setup),
    isStuck: ({ legal }) => legal.length === 0,
    loadJudge: (setup) => loadJudge(mode, setup),
  };
}

export const CATS_MODES = {
  classic: modeOf('classic'),
  clowder: modeOf('clowder'),
  puzzle: modeOf('puzzle'),
  round: modeOf('round'),
};
