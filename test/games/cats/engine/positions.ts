import { Match } from '../../../../source/core/match.js';
import { Board } from '../../../../source/games/cats/engine/board.js';
import { CATS_GAMES } from '../../../../source/games/cats/engine/modes.js';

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
