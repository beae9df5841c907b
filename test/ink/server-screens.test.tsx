import { render } from 'ink-testing-library';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LobbyScreen } from '../../source/arcade/app/lobby/lobby-screen.js';
import { runApp } from '../../source/arcade/app/run-app.js';
import { doctor, room } from '../../source/arcade/cli/screens.js';
import { EmbeddedPort } from '../../source/kit/ui/stock-ink/embedded-port.js';
import { DUEL, PRIVATE, QUICK, testLobby } from '../lobby/test-lobby.js';
import { renderScreen, testVenue } from '../support/render-screen.js';
import { plain } from './both-ways.js';

// No command line of <Arcade> leads to these screens, so they are drawn from the source, by each renderer in turn.

async function onCompositor(screens, venue) {
  const screen = await renderScreen(screens, { venue, keyboard: 'presses', flags: { calm: true } });
  // Only a terminal of our own can be asked how far away it is.
  vi.spyOn(screen.session.display, 'link', 'get').mockReturnValue(null);
  return screen.picture;
}

async function onStockInk(screens, venue) {
  const { lastFrame, rerender } = render(null);
  const port = new EmbeddedPort({ columns: 80, rows: 24 }, venue.clock, rerender);
  const stopping = new AbortController();
  const env = { COLORTERM: 'truecolor', COLORFGBG: '15;0' };
  const ended = runApp({ port, env, venue, flags: { calm: true }, screens, stop: stopping.signal });
  onTestFinished(() => {
    stopping.abort();
    return ended;
  });
  await expect.poll(lastFrame).toMatch(/\w/);
  return () => {
    port.renderer.display.hurry();
    return plain(lastFrame());
  };
}

async function visit(draw, screensOf, rivalsWish) {
  const venue = testVenue();
  const lobby = testLobby({ clock: venue.clock });
  if (rivalsWish) await lobby.enter('bob', rivalsWish);
  const place = lobby.arrive('ada');
  const picture = await draw(screensOf(place), { ...venue, lobby: place });
  await lobby.wait();
  return picture;
}

test.each([
  ['the lobby', (place) => [<LobbyScreen key="lobby" lobby={place} />], QUICK, 'bob'],
  ['a private room', (place) => room(place, PRIVATE), null, 'join'],
  ['a duel in a room', (place) => room(place, DUEL), DUEL, 'bob'],
  ['the doctor', doctor, null, 'Keyboard'],
])('%s: stock Ink draws what the compositor does', async (_, screensOf, rivalsWish, sign) => {
  const composited = await visit(onCompositor, screensOf, rivalsWish);
  await expect.poll(composited).toContain(sign);
  await expect.poll(await visit(onStockInk, screensOf, rivalsWish)).toBe(composited());
  expect(composited()).toMatchSnapshot();
});
