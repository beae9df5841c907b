import { expect, test } from 'vitest';
import { waitFor } from '../../source/arcade/lobby/seat.js';
import { GAMES } from '../../source/games/catalogue.js';
import { duel } from '../../source/games/cats/engine/duel/duel.js';
import { sit, startArcade } from '../server/test-arcade.js';
import { makeKey } from '../server/test-client.js';
import { device, playOn } from './test-device.js';

const melee = GAMES.find(({ id }) => id === 'comets/melee');
const NEVER = new AbortController().signal;
const privately = (game, setup = {}) => ({ plan: { game, setup, isPublic: false } });
const seated = (seat) => waitFor(seat, NEVER, ({ round }) => round?.seats.length > 0 && round);
const stepsOf = (match) => match.store.getState().steps;
const messages = (text) => text.split('\n').slice(0, -1).map(JSON.parse);

test('a client and plain SSH meet in one Melee, which the client steps from its commands', async () => {
  const arcade = await startArcade();
  const ada = await playOn(arcade, 'comets --mode melee --private', { key: makeKey() });
  await ada.sees(/join (\w{6})/);
  const bob = await sit(arcade, { username: 'bob', key: makeKey(), command: /join \w{6}/.exec(ada.picture())[0] });
  await Promise.all([ada.sees('bob'), bob.sees('ada')]);
});

test('keys wait for the step that they name, and are acknowledged', async () => {
  const arcade = await startArcade();
  const { lobby, route } = await device(arcade, { key: makeKey() });
  const seat = lobby.enter(privately(melee));
  const { match, seats } = await seated(seat);
  const step = stepsOf(match) + 40;
  seat.tell({ type: 'keys', command: 1, step });
  seat.tell({ type: 'keys', command: 0, step: step + 3 });
  await expect.poll(() => stepsOf(match)).toBeGreaterThan(step + 5);
  const own = [...match.logFrom(step - 1)].filter((_, at) => at % melee.seats === seats[0]);
  expect(own.slice(0, 5)).toEqual([0, 1, 1, 1, 0]);
  const heard = messages(route.heard).find(({ type }) => type === 'heard');
  expect([heard.step, heard.at < step]).toEqual([step, true]);
  expect(arcade.matchOf('ada').log.subarray(0, match.log.length)).toEqual(match.log);
});

test('after a lost link the seat and the round come back by themselves', async () => {
  const arcade = await startArcade();
  const ada = await device(arcade, { key: makeKey() });
  const seat = ada.lobby.enter(privately(melee));
  const round = await seated(seat);
  await ada.offline();
  await expect.poll(() => seat.store.getState().isCutOff).toBe(true);
  const before = stepsOf(round.match);
  await ada.online();
  await expect.poll(() => stepsOf(round.match)).toBeGreaterThan(before + 5);
  expect(seat.store.getState()).toMatchObject({
    isCutOff: false,
    ended: null,
    round: { id: round.id, seats: round.seats },
  });
});

test('a duel comes as states, and its seed only with the result', async () => {
  const arcade = await startArcade();
  const [ada, bob] = [await device(arcade, { key: makeKey() }), await device(arcade, { username: 'bob' })];
  const first = ada.lobby.enter(privately(duel));
  const second = bob.lobby.enter({ code: await waitFor(first, NEVER, ({ room }) => room?.code) });
  const [{ match }, { match: theirs }] = await Promise.all([seated(first), seated(second)]);
  const { seed } = arcade.matchOf('ada');
  first.send(match.store.getState().snapshot.legal[0]);
  await expect.poll(() => [stepsOf(match), stepsOf(theirs)]).toEqual([1, 1]);
  expect([theirs.awaits(0), theirs.awaits(1)]).toEqual([false, true]);
  expect(ada.route.heard + bob.route.heard).not.toContain(seed);
  second.giveUp();
  await expect.poll(() => match.store.getState().outcome?.won).toBe(true);
  expect(match.seed).toBe(seed);
});

test('a duel that the app closes and opens again on one connection is not forfeited', async () => {
  const arcade = await startArcade();
  const [ada, bob] = [await device(arcade, { key: makeKey() }), await device(arcade, { username: 'bob' })];
  const first = ada.lobby.enter(privately(duel));
  const code = await waitFor(first, NEVER, ({ room }) => room?.code);
  const [round, { match }] = await Promise.all([seated(first), seated(bob.lobby.enter({ code }))]);
  await first.close();
  const again = ada.lobby.enter({ code });
  await waitFor(again, NEVER, ({ round }) => round);
  expect(again.store.getState().round).toMatchObject({ id: round.id, seats: round.seats });
  expect(match.store.getState().outcome).toBe(null);
});

test('a wrong code is refused in the words that SSH has', async () => {
  const { ended, stderr } = await playOn(await startArcade(), 'join zzzzzz');
  expect([await ended, String(stderr.read())]).toEqual([1, expect.stringContaining('No room has the code')]);
});

test('a room that went with its server says so', async () => {
  const ada = await device(await startArcade(), { key: makeKey() });
  const seat = ada.lobby.enter(privately(melee));
  await seated(seat);
  await ada.offline();
  await ada.online(await startArcade());
  await expect.poll(() => seat.store.getState().ended).toContain('The server has stopped');
});
