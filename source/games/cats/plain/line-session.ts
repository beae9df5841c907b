import type * as kit from '../../../kit/game/plain.js';
import type { CatsStart } from '../starts.js';
import type { CatsMatch } from './rules.js';

export type { LineSeat, SavedGame } from '../../../kit/game/plain.js';

/** A game to go to. */
export type Destination = CatsStart | kit.SavedGame;

export type LineSession = kit.LineSession<CatsMatch>;
