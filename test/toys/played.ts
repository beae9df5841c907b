import { startGame } from '../../source/arcade/bots/start-game.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { TOYS } from './catalogue.js';

export const startToy = (id, options) => startGame(TOYS, id, options, { folder: null });

/** A finished game of Noughts, in which the first seat always takes the first free square. */
export function noughtsReplay() {
  const game = startToy('noughts/classic', { seed: 'a', bots: 'hard' });
  while (!game.outcome) game.step({ move: game.state.legal[0] });
  return parseReplay(game.replay());
}

/** A minute of Snake, which goes round a small square and eats nothing. */
export function snakeReplay() {
  const game = startToy('snake/classic', { seed: 'a' });
  while (game.steps < 600) game.step({ key: ['right', 'up', 'left', 'down'][game.steps % 4] });
  return parseReplay(game.replay());
}
