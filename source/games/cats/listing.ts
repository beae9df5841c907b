import type { Listing } from '../listing.js';
import { classic, clowder, puzzle, round } from './engine/modes.js';
import { CATS_FLAGS } from './published/flags.js';
import { CATS_MODES } from './published/modes.js';

export const cats: Listing = {
  games: [clowder, puzzle, classic, round],
  modes: Object.values(CATS_MODES),
  flags: CATS_FLAGS,
  loadCabinet: async () => (await import('./views/cabinet.js')).cabinet,
};
