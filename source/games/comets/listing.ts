import type { Listing } from '../listing.js';
import { arcade } from './engine/arcade/arcade.js';
import { classic } from './engine/classic.js';

export const comets: Listing = {
  games: [arcade, classic],
  loadCabinet: async () => (await import('./views/cabinet.js')).cabinet,
};
