import { expect, test } from 'vitest';
import { waitFor } from '../../source/arcade/lobby/seat.js';
import { GAMES } from '../../source/games/catalogue.js';
import { systemClock } from '../../source/kit/rules/clock.js';
import { startArcade } from '../server/test-arcade.js';
import { makeKey } from '../server/test-client.js';
import { flakyStorage } from '../support/flaky-storage.js';
import { device } from './test-device.js';

const NEVER = new AbortController().signal;
const isWatchable = (arcade, { lobby }) => arcade.lobby.directory.people.get(lobby.id)?.watchable;

test('turning watching off takes effect while earlier writes wait for the database', async () => {
  const { database, storage } = flakyStorage(GAMES, systemClock);
  const arcade = await startArcade({ storage });
  const ada = await device(arcade, { key: makeKey() });
  await expect.poll(() => isWatchable(arcade, ada)).toBe(true);
  database.isAway = true;
  await ada.storage.changeSettings(ada.player, { bell: false });
  await ada.storage.changeSettings(ada.player, { watchable: false });
  await expect.poll(() => isWatchable(arcade, ada)).toBe(false);
  database.isAway = false;
});

test('a guest who has turned watching off is not watched after a lost link', async () => {
  const arcade = await startArcade();
  const guest = await device(arcade);
  await guest.storage.changeSettings(guest.player, { watchable: false });
  await guest.offline();
  await guest.online();
  await guest.storage.stats(guest.player);
  expect(isWatchable(arcade, guest)).toBe(false);
});

test("a stranger's client is sent nothing of a private room, and cannot follow its round", async () => {
  const arcade = await startArcade();
  const ada = await device(arcade, { key: makeKey() });
  const game = GAMES.find(({ id }) => id === 'comets/melee');
  const seat = ada.lobby.enter({ plan: { game, setup: {}, isPublic: false } });
  const { id } = await waitFor(seat, NEVER, ({ round }) => round);
  const eve = await device(arcade, { username: 'eve' });
  expect(eve.lobby.crowd).toMatchObject({ rooms: [], people: [{ name: 'ada', match: null }, {}] });
  for (const secret of [`"${id}"`, seat.store.getState().room.code, ada.player])
    expect(eve.route.heard).not.toContain(secret);
  expect(await new Promise((hear) => eve.lobby.follow(id, hear))).toBe(null);
});
