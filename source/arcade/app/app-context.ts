import { createContext, useContext } from 'react';
import type { Rules } from '../../kit/rules/rules.js';
import type { Save } from '../storage/storage.js';
import type { LoadedGame } from './load-games.js';
import type { Venue } from './venue.js';

/** What the app's own screens know, over and above what a game's views do. */
export interface App {
  readonly venue: Venue;
  readonly games: readonly LoadedGame[];
  screensOf(mode: Rules): LoadedGame;
  /** Goes on with a saved game, in place of the screen on top. */
  resumeInstead(save: Save): void;
  quit(): void;
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('a screen was rendered outside the app');
  return app;
}
