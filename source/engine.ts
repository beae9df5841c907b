// `arcade-tui/engine`: every mode's rules, to be stepped by a program. It loads no UI, and whatever is added stays.

import { readFileSync } from 'node:fs';
import { loadGame } from './arcade/bots/load-game.js';
import { startGame } from './arcade/bots/start-game.js';
import { currentFolder } from './arcade/cli/local/folder.js';
import type { Game, GameId, LoadOptions, StartOptions } from './engine-api.js';
import { CATALOGUE } from './games/catalogue.js';
import { oddsAtOnce } from './games/cats/engine/solver/odds-at-once.js';
import type { Odds, OddsOptions } from './games/cats/published/odds-api.js';
import { kindOfFile } from './kit/game/catalogue.js';

// The build adds each game's named types, from its `published/*api.ts`.
export type * from './engine-api.js';

const packaged = (name: string) => readFileSync(new URL(`../${name}`, import.meta.url));
/** A layout is read only when one is named, so that a program plays the same game in any folder. */
const folder = { ...currentFolder, has: () => false };
const kindOf = (path: string) => kindOfFile(CATALOGUE, currentFolder, path);

/** Starts a mode, such as "comets/arcade". The options are named as its flags are. */
export function start<Id extends GameId>(id: Id, options: StartOptions<Id> = {}): Game<Id> {
  return startGame(CATALOGUE, id, options, { folder, packaged, kindOf }) as unknown as Game<Id>;
}

/** A replay's game as it stood after `step` steps, or at its end. It can be played on from there. */
export function load<Id extends GameId = GameId>(replay: string | Uint8Array, options: LoadOptions = {}): Game<Id> {
  return loadGame(CATALOGUE, replay, options) as unknown as Game<Id>;
}

/** The exact odds of each move on the 3×3 board, given a square for each cat. */
export function odds(cats: readonly number[], { mode = 'classic', walk = false }: OddsOptions = {}): Odds {
  return oddsAtOnce(cats, mode, walk);
}
