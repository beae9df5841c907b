import type { Listing } from '../listing.js';
import { classic, clowder, puzzle } from './engine/modes.js';

export const cats: Listing = {
  games: [clowder, puzzle, classic],
  loadCabinet: async () => (await import('./views/cabinet.js')).cabinet,
};
