import { type Catalogue, modeName } from '../../kit/game/catalogue.js';
import type { Game } from '../../kit/game/game.js';
import type { GameScreens, MenuEntry } from '../../kit/ui/game-screens.js';
import { keymap } from '../../kit/ui/keymap.js';

/** A game's definition together with its screens. */
export type LoadedGame = Game & GameScreens & Required<Pick<GameScreens, 'entries'>>;

export function loadGames(catalogue: Catalogue): Promise<LoadedGame[]> {
  return Promise.all(
    catalogue.map(async (game) => {
      const screens = await game.loadScreens();
      const needsPause = !screens.pausesItself && game.modes.some((mode) => mode.game.pace.by === 'tick');
      const pause = needsPause && keymap(game.id, { pause: { label: 'Pause', keys: ['p'] } });
      return {
        ...game,
        ...screens,
        keys: { ...screens.keys, ...pause },
        entries: screens.entries ?? usualEntries(game, screens.about),
      };
    }),
  );
}

/** An entry for each mode, and one for each daily challenge. */
function usualEntries({ title, modes }: Game, about: string): MenuEntry[] {
  return modes.flatMap((mode) => {
    const { game } = mode;
    const label = modes.length > 1 ? modeName(game).replace(/^./, (first) => first.toUpperCase()) : title;
    const entry: MenuEntry = {
      shelf: game.sharing && 'together',
      label,
      about,
      choose: ({ files }) => ({ game, ...mode.choose({}, files) }),
    };
    const daily: MenuEntry = {
      shelf: 'daily',
      label,
      about,
      choose: ({ files, dailySeed }) => ({
        game,
        seed: dailySeed(),
        ...mode.choose({ daily: true, seed: dailySeed() }, files),
      }),
    };
    return mode.hasDaily ? [entry, daily] : [entry];
  });
}
