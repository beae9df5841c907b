import { game } from '../../../../source/arcade/cli/screens.js';
import { arcade } from '../../../../source/games/comets/engine/arcade/arcade.js';
import { classic } from '../../../../source/games/comets/engine/classic.js';
import { parseLayout } from '../../../../source/games/comets/engine/layout/index.js';
import { renderScreen, testVenue } from '../../../support/render-screen.js';

export const ARCADE = { game: arcade, setup: {}, seed: 'a' };

export const classicOf = (layout) => ({
  game: classic,
  setup: { source: 'test.txt', comets: parseLayout(layout, 'test.txt').comets },
  seed: 'a',
});

/** A game of Comets on screen, with a way to look at the match behind it. */
export async function flying(start, options = {}) {
  let match = null;
  const onMatch = (latest) => {
    match = latest;
  };
  const screen = await renderScreen(game(start), { ...options, venue: testVenue({ onMatch }) });
  return { ...screen, log: () => [...match.log], state: () => match.store.getState(), match: () => match };
}
