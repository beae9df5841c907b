import type { Game } from '../../../core/game.js';
import { counted } from '../../../core/wording.js';
import { DiceEngine } from './dice-engine.js';
import { generatePuzzle } from './puzzle/generate.js';
import { LEVELS, levelSetup } from './puzzle/ladder.js';
import { PuzzleEngine } from './puzzle/puzzle-engine.js';
import { type CatsSetup, type DiceMode, describeSetup, parseSetup, setupFields, wholeNumber } from './setup.js';
import type { CatsSnapshot } from './snapshot.js';

export type CatsGame = Game<CatsSetup, CatsSnapshot>;

function diceGame(mode: DiceMode, title: string): CatsGame {
  return {
    id: `cats/${mode}`,
    title,
    rules: 1,
    seats: 1,
    pace: { by: 'turn' },
    ranking: { best: 'lowest', table: describeSetup, format: (turns) => counted(turns, 'turn') },
    parseSetup: (data) => parseSetup(mode, data),
    start: (seed, setup) => new DiceEngine(mode, seed, setup),
  };
}

export const classic = diceGame('classic', 'Herding Cats: Classic');
export const clowder = diceGame('clowder', 'Herding Cats: Clowder');

/** Its score is turns over par, which compares across puzzles as a count of turns would not. */
export const puzzle: CatsGame = {
  id: 'cats/puzzle',
  title: 'Herding Cats: Puzzle',
  rules: 1,
  seats: 1,
  pace: { by: 'turn' },
  ranking: { best: 'lowest', table: describeSetup, format: (over) => (over === 0 ? 'par' : `${over} over par`) },
  parseSetup(data) {
    const { level } = setupFields(data);
    return level === undefined ? parseSetup('puzzle', data) : levelSetup(wholeNumber('level', level, LEVELS));
  },
  start: (seed, setup) => new PuzzleEngine(generatePuzzle(seed, setup), setup),
};

export const CATS_GAMES = { classic, clowder, puzzle } as const;
