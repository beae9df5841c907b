import type { Game } from '../core/game.js';
import type { Cabinet } from '../ui/cabinet.js';

/** One game in the catalogue. Its screens load on demand, so that what needs only the rules loads no UI. */
export interface Listing {
  /** The rules of each mode, and any older rules that replays still need. */
  readonly games: readonly Game[];
  loadCabinet(): Promise<Cabinet>;
}
