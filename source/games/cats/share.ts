import type { MatchView } from '../../kit/rules/match.js';
import { SIZES } from './engine/board.js';
import { CATS_GAMES } from './engine/modes.js';
import { puzzleCommand, shareLines } from './engine/puzzle/result.js';
import { CAT_COUNTS, type CatsSetup } from './engine/setup.js';
import type { CatsSnapshot } from './engine/snapshot.js';

/** Only a puzzle has lines of its own. */
export function linesToShare({ seed, setup, store }: MatchView<CatsSetup, CatsSnapshot>): string[] | null {
  const { snapshot, aids } = store.getState();
  return snapshot.puzzle ? shareLines({ ...snapshot.puzzle, seed, setup, aids, turns: snapshot.turn }) : null;
}

/** The command that deals the same game. */
export function commandToShare({ game, seed, setup }: MatchView): string[] {
  const name = (['classic', 'clowder', 'round'] as const).find((each) => CATS_GAMES[each].id === game.id);
  if (!name) return puzzleCommand(seed, CATS_GAMES.puzzle.parseSetup(setup));
  const { cats, size, walk } = CATS_GAMES[name].parseSetup(setup);
  return [
    'cats',
    '--mode',
    name,
    ...(cats === CAT_COUNTS.clowder.usual ? [] : ['--cats', String(cats)]),
    ...(size === SIZES.least ? [] : ['--size', String(size)]),
    ...(walk ? ['--walk'] : []),
    '--seed',
    seed,
  ];
}
