import type { Game } from '../../../source/kit/game/game.js';
import { classic } from './rules.js';

export const snake = {
  id: 'snake',
  title: 'Snake',
  modes: [classic],
  loadScreens: async () => (await import('./screens.js')).screens,
} satisfies Game;
