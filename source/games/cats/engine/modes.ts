import { WrongUsage } from '../../../kit/rules/refusal.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { counted } from '../../../kit/rules/text/wording.js';
import { finish } from '../../../kit/rules/work.js';
import { KEYPAD } from './board.js';
import { DiceEngine } from './dice-engine.js';
import { herded } from './move-rule.js';
import { deal } from './puzzle/dealing/deal.js';
import { PuzzleEngine } from './puzzle/puzzle-engine.js';
import { parsePuzzleSetup } from './puzzle/puzzle-setup.js';
import { RoundEngine } from './round-engine.js';
import { type CatsSetup, type DiceMode, describeSetup, parseSetup } from './setup.js';
import type { CatsSnapshot } from './snapshot.js';
import { inTurns } from './wording.js';

export type CatsGame = Rules<CatsSetup, CatsSnapshot>;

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
  ranking: {
    best: 'lowest',
    table: describeSetup,
    name: (setup) => (setup.origin?.kind === 'written' && setup.origin.title) || describeSetup(setup),
    dailySuffix: ({ origin }) => (origin && origin.kind !== 'medium' ? `-${origin.kind}` : ''),
    format: (over) => (over === 0 ? 'par' : `${over} over par`),
    perfect: 0,
  },
  answer: {
    // The review of a win names the best moves.
    isShown: ({ cats, turn, puzzle }) => herded(cats) && turn > (puzzle?.par ?? turn),
    // The same puzzle can be had by its day, by its level and by its code.
    question: (seed, setup) => finish(deal(seed, setup)).deal,
  },
  parseSetup: parsePuzzleSetup,
  deal,
  start: (seed, setup) => new PuzzleEngine(finish(deal(seed, setup))),
};

/** Its score is the hundredths of a turn that the player's choices gave away. */
export const round: CatsGame = {
  id: 'cats/round',
  title: 'Herding Cats: Round',
  rules: 1,
  seats: 1,
  pace: { by: 'turn' },
  ranking: {
    best: 'lowest',
    table: describeSetup,
    format: (cost) => (cost === 0 ? 'flawless' : `${inTurns(cost)} turns lost`),
    perfect: 0,
  },
  answer: { isShown: ({ round }) => round !== undefined && round.bestMoves < round.moves },
  parseSetup(data) {
    const setup = parseSetup('clowder', data);
    if (setup.size !== KEYPAD.size) throw new WrongUsage('a round is played on 3×3, where the solver is exact');
    return setup;
  },
  start: (seed, setup) => new RoundEngine(seed, setup),
};

export const CATS_GAMES = { classic, clowder, puzzle, round } as const;
export type GameName = keyof typeof CATS_GAMES;
