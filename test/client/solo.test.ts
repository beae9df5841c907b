import { expect, test } from 'vitest';
import { KEYS, sit, startArcade } from '../server/test-arcade.js';
import { makeKey } from '../server/test-client.js';
import { device, memoryShelf, playOn } from './test-device.js';

const CLOWDER = 'cats --mode clowder --seed a';
const TWO_CATS = 'cats --cats 2 --seed a';

const win = (player) =>
  expect
    .poll(() => {
      player.type('5');
      return player.picture();
    })
    .toMatch(/won/i);

test('a game on the device is ranked on the server', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  const ada = await playOn(arcade, TWO_CATS, { key });
  await ada.sees('Turn 1');
  await win(ada);
  await ada.sees('New best');
  expect(await arcade.storage.recent(key.fingerprint, 5)).toMatchObject([{ won: true, aids: [], name: 'ada' }]);
  expect(ada.shelf.names()).toEqual([]);
});

test('it can be watched from SSH and from another client, and continued over SSH', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  const ada = await playOn(arcade, CLOWDER, { key });
  await ada.sees('Turn 1');
  ada.type('5');
  await expect.poll(() => arcade.presence('ada')?.match).toBeTruthy();
  const watch = `watch ${ada.lobby.id}`;
  const watchers = [await sit(arcade, { command: watch }), await playOn(arcade, watch)];
  await Promise.all(watchers.map(({ sees }) => sees(/Turn 2[\s\S]*LIVE/)));
  await ada.sees('2 watching');
  ada.type('1');
  await Promise.all(watchers.map(({ sees }) => sees('Turn 3')));
  await ada.quit();
  await ada.storage.close();
  await (await sit(arcade, { key, command: 'continue' })).sees('Turn 3');
});

test('play goes on without the link, and Continue has the game meanwhile', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  const ada = await playOn(arcade, CLOWDER, { key });
  await ada.sees('Turn 1');
  await ada.offline();
  ada.type('5');
  await ada.sees('Turn 2');
  ada.type(KEYS.escape);
  await ada.choose('Continue');
  await ada.sees('Turn 2');
  expect(await arcade.storage.saves(key.fingerprint)).toEqual([]);
  await ada.online();
  await expect.poll(() => arcade.storage.saves(key.fingerprint)).toMatchObject([{ replay: { steps: 1 } }]);
});

test('a result waits on the device for the next run, and arrives once though its answer was lost', async () => {
  const [arcade, key, shelf] = [await startArcade(), makeKey(), memoryShelf()];
  const games = () => arcade.storage.recent(key.fingerprint, 5);
  const ada = await playOn(arcade, TWO_CATS, { key, shelf });
  await ada.sees('Turn 1');
  await ada.storage.stats(ada.player);
  ada.route.isDeaf = true;
  await win(ada);
  await expect.poll(games).toHaveLength(1);
  ada.link.close();
  await ada.quit();
  expect(shelf.names()).toHaveLength(1);

  const next = await device(arcade, { key, shelf });
  expect(await next.storage.close()).toBe(0);
  expect(next.route.sent).toContain('"record"');
  expect([await games(), shelf.names()]).toMatchObject([[{ won: true, aids: [] }], []]);
});
