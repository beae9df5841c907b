import { Board } from '../../../../source/games/cats/engine/board.js';
import { CATS_GAMES } from '../../../../source/games/cats/engine/modes.js';
import { herded } from '../../../../source/games/cats/engine/move-rule.js';
import { solve, yardOf } from '../../../../source/games/cats/engine/puzzle/puzzle.js';
import { parseCode } from '../../../../source/games/cats/engine/puzzle/written/code.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { finish } from '../../../../source/kit/rules/work.js';

export function matchOf(mode, flags = {}, seed = 'tabby') {
  return new Match(CATS_GAMES[mode], seed, CATS_GAMES[mode].parseSetup(flags));
}

export const now = (match) => match.store.getState().snapshot;

/** A snapshot of cats put where a test wants them, before the first turn. */
export function placed(mode, cats, size = 3) {
  return { ...now(matchOf(mode, { size })), cats, legal: new Board(size).squares };
}

/** Plays to the end, with `choose` picking each square from the snapshot. */
export function playOut(match, choose) {
  while (!match.store.getState().outcome) {
    if (!match.play(choose(now(match)))) throw new Error('the move was refused');
  }
  return now(match);
}

/** The puzzle that a match is playing. */
export const puzzleOf = (match) => parseCode(finish(match.game.deal(match.seed, match.setup)).deal);

/** Its shortest solution. */
export const lineOf = (match) => finish(solve(puzzleOf(match))).line;

/** Every winning line of at most so many turns, by trying them all. */
export function allWins(puzzle, turns) {
  const yard = yardOf(puzzle);
  const from = (cats, line) => {
    if (herded(cats)) return [line];
    if (line.length === turns) return [];
    const after = (dog) => yard.moves(cats, dog, puzzle.rolls[line.length]).map(({ to }) => to);
    return yard.board.reach(line.at(-1) ?? null, puzzle.walk).flatMap((dog) => from(after(dog), [...line, dog]));
  };
  return from(puzzle.cats, []);
}
