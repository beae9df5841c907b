import { expect, test } from 'vitest';
import { KEYS, sit, startArcade } from '../server/test-arcade.js';
import { makeKey } from '../server/test-client.js';
import { badLink } from '../support/bad-link.js';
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

test('a game that was started out of reach says that it does not rank, and a failed read is not passed off as empty', async () => {
  const ada = await playOn(await startArcade(), TWO_CATS, { key: makeKey() });
  await ada.sees('Turn 1');
  await win(ada);
  await ada.sees('New best');
  await ada.offline();
  ada.type(KEYS.enter);
  await ada.sees(/out of reach[\s\S]*offline/);
  ada.type('5');
  await ada.sees('Turn 2');
  await ada.online();
  await win(ada);
  await ada.sees("server's");
  expect((await ada.storage.recent(ada.player, 1))[0].aids).toEqual(['unseen']);
});

test('what an earlier version left on the device, or a damaged file, stops nothing', async () => {
  const shelf = memoryShelf();
  const replay = {
    game: 'cats/gone',
    rules: 1,
    seed: 'a',
    setup: {},
    aids: [],
    steps: 0,
    outcome: null,
    log: { base64: '' },
  };
  shelf.write('1', JSON.stringify({ call: 'save', id: 'id', at: 0, replay }));
  shelf.write('2', '{"call":"rename"');
  shelf.write('3', JSON.stringify({ call: 'rename', args: ['', 'Ada L'] }));
  const { storage, player } = await device(await startArcade(), { key: makeKey(), shelf });
  expect([(await storage.profile(player)).name, shelf.names()]).toEqual(['Ada L', ['1', '2']]);
});

test('a distant SSH player is told of connect, and that is remembered', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  const ada = await sit(await badLink(arcade.port), { key });
  await ada.sees(/Each key takes \d+ ms[\s\S]*npx arcade-tui connect arcade.example:22/);
  await expect.poll(async () => (await arcade.storage.profile(key.fingerprint)).settings.toldOfDistance).toBe(true);
});
