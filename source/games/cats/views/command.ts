import type { MatchView } from '../../../kit/rules/match.js';
import { SIZES } from '../engine/board.js';
import { CATS_GAMES } from '../engine/modes.js';
import { CAT_COUNTS } from '../engine/setup.js';

/** The command that deals the same game of dice. A puzzle has lines of its own to share, under its board. */
export function commandOf({ game, seed, setup }: MatchView): string[] | null {
  const name = (['classic', 'clowder', 'round'] as const).find((each) => CATS_GAMES[each].id === game.id);
  if (!name) return null;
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
