import type { Game } from '../../kit/game/game.js';
import { duel } from './engine/duel/duel.js';
import { classic, clowder, puzzle, round } from './engine/modes.js';
import { DUEL_MODE } from './published/duel.js';
import { CATS_FLAGS } from './published/flags.js';
import { CATS_MODES } from './published/modes.js';

export const cats: Game = {
  games: [clowder, puzzle, classic, round, duel],
  modes: [...Object.values(CATS_MODES), DUEL_MODE],
  flags: CATS_FLAGS,
  loadScreens: async () => (await import('./screens.js')).screens,
};
