import { allRules, type Catalogue } from '../kit/game/catalogue.js';
import { cats } from './cats/index.js';
import { comets } from './comets/index.js';

/** Every game, in the menu's order. To add a game, add it here. */
export const CATALOGUE = [comets, cats] satisfies Catalogue;

export const GAMES = allRules(CATALOGUE);
