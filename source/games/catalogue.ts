import type { Game } from '../core/game.js';
import { cats } from './cats/listing.js';
import { comets } from './comets/listing.js';
import type { Listing } from './listing.js';

/** Every game, in the menu's order. */
export const CATALOGUE: readonly Listing[] = [comets, cats];

export const GAMES: readonly Game[] = CATALOGUE.flatMap(({ games }) => games);
