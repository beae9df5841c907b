import { expect } from 'vitest';
import { game } from '../../../../source/arcade/cli/screens.js';
import { loadCoach } from '../../../../source/games/cats/engine/coach/load-coach.js';
import { CATS_GAMES } from '../../../../source/games/cats/engine/modes.js';
import { renderScreen, testVenue } from '../../../support/render-screen.js';

/** Longer than any animation. */
const REST_MS = 4000;

/** Sits a player down at a game, and gives the test the match that is being played. */
export async function sitDown(mode, setup = {}, { seed = 'tabby', ...options } = {}) {
  const matches = [];
  const onMatch = (match) => {
    matches.push(match);
    return () => {};
  };
  const start = { game: CATS_GAMES[mode], setup: CATS_GAMES[mode].parseSetup(setup), seed };
  const screen = await renderScreen(game(start), { venue: testVenue({ onMatch }), ...options });
  const match = () => matches.at(-1);
  const state = () => match().store.getState();
  return {
    ...screen,
    ...{ match, state },
    log: () => [...match().log],
    sees: (text) => expect.poll(() => screen.wait(0) ?? screen.picture()).toContain(text),
    still() {
      screen.wait(REST_MS);
      return screen.picture();
    },
    /** Plays the coach's moves without asking for it, on a 3×3 board. */
    async win() {
      const coach = await loadCoach(state().snapshot.mode, match().setup);
      while (!state().outcome) screen.press(String(coach.advise(state().snapshot).best.square));
    },
  };
}
