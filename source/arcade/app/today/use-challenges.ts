import { dailySeed } from '../../../kit/rules/seed.js';
import { type MenuEntry, type Start, useLauncher } from '../../../kit/ui/game-screens.js';
import { useApp } from '../app-context.js';
import type { LoadedGame } from '../load-games.js';

export interface Challenge {
  readonly game: LoadedGame;
  readonly entry: MenuEntry;
  readonly start: Start;
}

/** Every game's daily challenges, as they are on one day. */
export function useChallenges(day: string): Challenge[] {
  const launcher = { ...useLauncher(), dailySeed: () => dailySeed(day) };
  return useApp().games.flatMap((game) =>
    game.entries.flatMap((entry) => {
      const start = entry.shelf === 'daily' && entry.choose(launcher);
      return start && 'game' in start ? { game, entry, start } : [];
    }),
  );
}
