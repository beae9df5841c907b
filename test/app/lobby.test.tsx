import { expect, test } from 'vitest';
import { LobbyScreen } from '../../source/arcade/app/lobby/lobby-screen.js';
import { menu } from '../../source/arcade/cli/screens.js';
import { classic } from '../../source/games/cats/engine/modes.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { guardedMatch } from '../../source/kit/rules/guarded-match.js';
import { Match } from '../../source/kit/rules/match.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { PRIVATE, QUICK, testLobby } from '../lobby/test-lobby.js';
import { clickOn } from '../support/pointing.js';
import { renderScreen, testVenue } from '../support/render-screen.js';
import { TestClock } from '../support/test-clock.js';

const flight = () => new Match(arcade, 'a', {});
const herd = (cats) => new Match(classic, 'a', classic.parseSetup({ cats }));

async function lobbyWith(others, { size, venue = testVenue(), at = 'lobby' } = {}) {
  const lobby = testLobby({ clock: venue.clock });
  const places = others.map(([name, match, more]) => {
    const place = lobby.arrive(name, more);
    if (match?.plan) place.enter(match);
    else if (match) place.sit(match);
    return place;
  });
  await lobby.wait();
  const place = lobby.arrive('me');
  const screens = at === 'menu' ? menu() : [<LobbyScreen key="lobby" lobby={place} />];
  const screen = await renderScreen(screens, { size, venue: { ...venue, lobby: place } });
  return { ...screen, lobby, places };
}

const CROWD = () => [
  ['idle'],
  ['ada', flight()],
  ['sixteen_letters_', herd(10)],
  ['shy', flight(), { watchable: false }],
  ['cy', QUICK],
  ['dee', QUICK],
];

test("a server's menu names a game with its live score, and one key watches it", async () => {
  expect((await lobbyWith([], { at: 'menu' })).picture()).not.toMatch(/●|watch cy/);
  const screen = await lobbyWith(CROWD(), { at: 'menu' });
  expect(screen.picture()).toMatch(/Together +● cy 0/);
  screen.press('v');
  await screen.lobby.wait(20);
  await expect.poll(screen.picture).toContain('LIVE');
});

test("the menu's score follows the game", async () => {
  const match = herd(10);
  const screen = await lobbyWith([['ada', match]], { at: 'menu' });
  match.play(5);
  screen.wait(4000);
  expect(screen.picture()).toMatch(/Together +● ada turn 2/);
});

test('a code typed in the lobby leads to its room, and a wrong one says so', async () => {
  const screen = await lobbyWith([['ada', PRIVATE]]);
  screen.press(':', 'b', 'i', 'enter');
  await expect.poll(screen.picture).toContain('No room has the code "bi"');
  const [{ code }] = screen.lobby.lobby.directory.rooms.all();
  screen.press('enter', ':', ...code, 'enter');
  await screen.lobby.wait(20);
  screen.press('c');
  await expect.poll(screen.picture).toContain(`Private room ${code}`);
});

test.each(['80x24', '40x12'])('the lobby at %s', async (size) => {
  expect((await lobbyWith(CROWD(), { size })).picture()).toMatchSnapshot();
});

test('a quiet lobby offers the best replays', async () => {
  const [venue, match] = [testVenue(), herd(2)];
  while (match.play(5));
  await venue.storage.rename('ada', 'ada');
  await venue.storage.record('ada', 'id', replayOf(match));
  const screen = await lobbyWith([], { venue });
  await expect.poll(screen.picture).toContain('The best so far');
  expect(screen.picture()).toMatchSnapshot();
});

test('watching, going round the players who allow it, and being left', async () => {
  const screen = await lobbyWith(CROWD().slice(0, 4));
  clickOn(screen, 'ada');
  expect(screen.picture()).toMatchSnapshot();
  const watched = () => /LIVE {2}(\S+)/.exec(screen.picture())[1];
  const after = (key) => screen.press(key) ?? watched();
  expect(['right', 'right', 'left', 'left'].map(after)).toEqual(['sixteen_letters_', 'ada', 'sixteen_letters_', 'ada']);
  screen.places[1].leave();
  screen.wait(100);
  await expect.poll(screen.picture).toContain('ada has left');
  expect(screen.picture()).toMatchSnapshot();
});

test("what a watcher's listener throws goes to the watcher's clock, and never reaches the player", () => {
  const [live, clock] = [flight(), new TestClock()];
  const match = guardedMatch(live, clock);
  match.store.subscribe(() => JSON.parse(''));
  expect(live.play(0)).toBe(true);
  expect(() => clock.advance(1)).toThrow(SyntaxError);
  expect(live.play(0)).toBe(true);
  expect(match.store.getState().steps).toBe(2);
  expect(match.play).toBeUndefined();
});

test('a watcher is told that the player has paused, and that the game is over', async () => {
  const live = flight();
  const screen = await lobbyWith([['ada', live]]);
  const [ada] = screen.places;
  clickOn(screen, 'ada');
  expect(screen.picture()).toContain('● LIVE  ada');
  ada.change({ paused: true });
  screen.wait(100);
  await expect.poll(screen.picture).toContain('■ PAUSED  ada');
  while (live.play(32 * (live.store.getState().steps % 2)));
  await expect.poll(screen.picture).toContain('■ OVER  ada');
});
