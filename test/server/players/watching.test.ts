import { expect, test } from 'vitest';
import { KEYS, QUICK_WIN, remote, sit, startArcade } from '../test-arcade.js';
import { makeKey } from '../test-client.js';

test('a watcher sees the game at their own size, and follows the player until they stop it or leave', async () => {
  const arcade = await startArcade();
  const ada = await sit(arcade, { key: makeKey(), command: 'comets --mode arcade --seed first --autopilot' });
  const bob = await sit(arcade, { username: 'bob', cols: 140, rows: 44 });
  await bob.choose('Together');
  await bob.sees(/ada +Comets:? Arcade.*LIVE/);
  await bob.choose('ada');
  await bob.sees(/SCORE [1-9]/);
  await bob.sees(/╭─{130,}╮[\s\S]*seed first[\s\S]*LIVE {2}ada/);
  await ada.sees('1 watching');

  ada.type(KEYS.escape);
  await bob.sees('ada is between games.');
  ada.type('11');
  await bob.sees(/SCORE 0\b/);
  // A watcher's keys are not the player's.
  bob.type(' r?');
  await bob.sees('Turn left');
  bob.type(KEYS.escape);
  expect(arcade.matchOf('ada').store.getState().steps).toBe(0);

  ada.type(KEYS.escape);
  await ada.sees('Voyage');
  ada.type(KEYS.escape);
  await ada.choose('Settings');
  await ada.sees('Be watched');
  await ada.choose('Name');
  ada.type('\x15Lovelace\r');
  await bob.sees('Lovelace is between games.');
  await ada.choose('Be watched');
  await bob.sees('Lovelace has turned watching off.');
  ada.type(`${KEYS.escape}11`);
  await ada.sees('Ready?');
  bob.type(KEYS.escape);
  await bob.sees(/Lovelace +Comets:? Arcade.*private/);
  await bob.choose('Lovelace');
  await bob.sees('turned watching off');
  ada.type('\x03');
  await bob.sees('Lovelace has left.');
});

test('Herding Cats can be watched, even when it is played line by line', async () => {
  const arcade = await startArcade();
  const ada = await sit(arcade, { key: makeKey(), command: 'cats --plain --seed a' });
  const bob = await sit(arcade);
  await bob.choose('Together');
  await bob.sees(/ada +Herding Cats: Classic.*LIVE/);
  await bob.choose('ada');
  await bob.sees(/LIVE {2}ada/);
  ada.type('5\r5\r5\r');
  await bob.sees(/turn [34]/i);
});

test('when nobody is on, the lobby offers the best replays', async () => {
  const arcade = await startArcade();
  await remote(arcade, QUICK_WIN.command, { key: makeKey(), input: QUICK_WIN.input });
  const bob = await sit(arcade);
  await bob.choose('Together');
  await bob.sees(/ada +Herding Cats: Classic.*12 turns/);
  await bob.choose('ada');
  await bob.sees('ada · 12 turns');
});

test('a watcher is told of a lost connection, follows the player back, and needs the code of their private room', async () => {
  const arcade = await startArcade({ budget: { gap: 100 } });
  const key = makeKey();
  const ada = await sit(arcade, { key, command: 'cats --seed a' });
  await expect.poll(() => arcade.presence('ada')?.match).toBeTruthy();
  const bob = await sit(arcade, { command: `watch ${arcade.presence('ada').id}` });
  await ada.sees('1 watching');
  ada.client.ssh.destroy();
  await bob.sees('ada has lost the connection.');

  await (await sit(arcade, { key: makeKey(), command: 'cats --seed namesake' })).sees('Turn 1');
  const back = await sit(arcade, { key, command: 'comets --mode coop --private' });
  await bob.sees('ada is in a private room.');
  await back.sees(/join \w{6}/);
  const cy = await sit(arcade, { command: `watch ${/join (\w{6})/.exec(back.picture())[1]}` });
  await cy.sees(/LIVE {2}ada/);
  expect(JSON.stringify(arcade.events)).toContain('watch …');
});
