import { createContext, useContext } from 'react';
import type { Catalogue } from '../../kit/game/catalogue.js';
import type { Game } from '../../kit/game/game.js';
import type { Rules } from '../../kit/rules/rules.js';
import type { GameScreens } from '../../kit/ui/game-screens.js';
import type { Venue } from './venue.js';

/** A game's definition together with its screens. */
export type LoadedGame = Game & GameScreens;

export function loadGames(catalogue: Catalogue): Promise<LoadedGame[]> {
  return Promise.all(catalogue.map(async (game) => ({ ...game, ...(await game.loadScreens()) })));
}

/** What the app's own screens know, over and above what a game's views do. */
export interface App {
  readonly venue: Venue;
  readonly games: readonly LoadedGame[];
  screensOf(mode: Rules): LoadedGame;
  quit(): void;
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('a screen was rendered outside the app');
  return app;
}
