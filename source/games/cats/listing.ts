import type { Listing } from '../listing.js';
import { duel } from './engine/duel/duel.js';
import { classic, clowder, puzzle, round } from './engine/modes.js';
import { DUEL_MODE } from './published/duel.js';
import { CATS_FLAGS } from './published/flags.js';
import { CATS_MODES } from './published/modes.js';

export const cats: Listing = {
  games: [clowder, puzzle, classic, round, duel],
  modes: [...Object.values(CATS_MODES), DUEL_MODE],
  flags: CATS_FLAGS,
  loadCabinet: async () => (await import('./views/cabinet.js')).cabinet,
};
