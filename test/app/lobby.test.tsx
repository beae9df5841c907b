import { expect, test } from 'vitest';
import { Lobby } from '../../source/app/lobby/lobby.js';
import { LobbyScreen } from '../../source/app/lobby/lobby-screen.js';
import { menu } from '../../source/cli/screens.js';
import { guardedMatch } from '../../source/core/guarded-match.js';
import { Match } from '../../source/core/match.js';
import { replayOf } from '../../source/core/replay.js';
import { classic } from '../../source/games/cats/engine/modes.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { renderScreen, testVenue } from '../support/render-screen.js';
import { TestClock } from '../support/test-clock.js';

const flight = () => new Match(arcade, 'a', {});
const herd = (cats) => new Match(classic, 'a', classic.parseSetup({ cats }));

async function lobbyWith(others, { size, venue = testVenue() } = {}) {
  const lobby = new Lobby();
  const enter = (name, match, more) => {
    const place = lobby.enter(name);
    place.change({ name, watchable: true, ...more });
    if (match) place.sit(match);
    return place;
  };
  const places = others.map((other) => enter(...other));
  const screen = await renderScreen([<LobbyScreen key="lobby" place={enter('me')} />], { size, venue });
  return { ...screen, places };
}

const CROWD = () => [
  ['idle'],
  ['ada', flight()],
  ['sixteen_letters_', herd(10)],
  ['shy', flight(), { watchable: false }],
  ['fan', null, { watching: 2 }],
];

test('only a server has Watch in its menu', async () => {
  expect((await renderScreen(menu())).picture()).not.toContain('Watch');
  const venue = testVenue({ lobby: new Lobby().enter('me') });
  expect((await renderScreen(menu(), { venue })).picture()).toMatch(/Watch[\s\S]*Quit/);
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
  await expect.poll(screen.picture).toContain('replay');
  expect(screen.picture()).toMatchSnapshot();
});

test('watching, going round the players who allow it, and being left', async () => {
  const screen = await lobbyWith(CROWD());
  screen.press('enter');
  expect(screen.picture()).toMatchSnapshot();
  const watched = () => /LIVE {2}(\S+)/.exec(screen.picture())[1];
  const after = (key) => screen.press(key) ?? watched();
  expect(['right', 'right', 'left', 'left'].map(after)).toEqual(['sixteen_letters_', 'ada', 'sixteen_letters_', 'ada']);
  screen.places[1].leave();
  screen.wait(1);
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
  const lobby = new Lobby();
  const [ada, live] = [lobby.enter('ada'), flight()];
  ada.change({ name: 'ada', watchable: true });
  ada.sit(live);
  const screen = await renderScreen([<LobbyScreen key="lobby" place={lobby.enter('bob')} />]);
  screen.press('enter');
  expect(screen.picture()).toContain('● LIVE  ada');
  ada.change({ paused: true });
  screen.wait(1);
  await expect.poll(screen.picture).toContain('■ PAUSED  ada');
  while (live.play(32 * (live.store.getState().steps % 2)));
  await expect.poll(screen.picture).toContain('■ OVER  ada');
});
