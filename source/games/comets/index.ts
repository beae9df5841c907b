import type { Game } from '../../kit/game/game.js';
import { arcade } from './engine/arcade/arcade.js';
import { classic } from './engine/classic.js';
import { coop } from './engine/multiplayer/coop/coop.js';
import { melee } from './engine/multiplayer/melee/melee.js';
import { voyage } from './engine/voyage/voyage.js';
import { COMETS_FLAGS } from './published/flags.js';
import { COMETS_MODES } from './published/modes.js';

export const comets: Game = {
  games: [arcade, classic, voyage, melee, coop],
  modes: Object.values(COMETS_MODES),
  flags: COMETS_FLAGS,
  loadScreens: async () => (await import('./screens.js')).screens,
};
