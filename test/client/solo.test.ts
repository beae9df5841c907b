import { expect, test } from 'vitest';
import { MAX_LOG_PIECE } from '../../source/arcade/protocol/to-server.js';
import { GAMES } from '../../source/games/catalogue.js';
import { systemClock } from '../../source/kit/rules/clock.js';
import { Match } from '../../source/kit/rules/match.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { dailySeed, dayAt } from '../../source/kit/rules/seed.js';
import { KEYS, QUICK_WIN, remote, sit, startArcade } from '../server/test-arcade.js';
import { makeKey } from '../server/test-client.js';
import { badLink } from '../support/bad-link.js';
import { flakyStorage } from '../support/flaky-storage.js';
import { flown } from '../support/played.js';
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

test("Today shows everyone's results, and an attempt that is given up offline still makes the next one practice", async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  await arcade.storage.rename('SHA256:bob', 'Bob');
  await arcade.storage.record('SHA256:bob', 'his', flown(dailySeed(dayAt(Date.now()))));
  const ada = await playOn(arcade, '', { key });
  await ada.choose('Today');
  await ada.sees(/Bob leads[\s\S]*Everyone today/);
  ada.type('\r');
  await ada.sees('Ready?');
  await ada.offline();
  ada.type('\r');
  await expect.poll(() => ada.shelf.names().map(ada.shelf.read).join()).toContain('practice');
  ada.type('r');
  await ada.sees('Restart?');
  ada.type('\r');
  await ada.sees('Practice run');
  await ada.online();
  ada.type(KEYS.escape);
  await ada.sees(/Daily Arcade +given up/);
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

test('while the database is away a result stays on the device, and is ranked when it is back', async () => {
  const [{ storage, database }, key] = [flakyStorage(GAMES, systemClock), makeKey()];
  const arcade = await startArcade({ storage });
  database.isAway = true;
  const ada = await playOn(arcade, TWO_CATS, { key });
  await ada.sees('database is away');
  await win(ada);
  await expect.poll(() => ada.route.heard).toContain('"isPending":true');
  expect(ada.shelf.names()).toHaveLength(1);
  database.isAway = false;
  await expect.poll(ada.shelf.names).toEqual([]);
  expect(await storage.recent(key.fingerprint, 5)).toMatchObject([{ aids: [] }]);
});

test('a long game from SSH is continued on a device, which uploads its log once and keeps its rank', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  const match = new Match(
    GAMES.find(({ id }) => id === 'cats/classic'),
    'a',
    { cats: 30, size: 3, walk: false },
  );
  match.playAll(Array(2.5 * MAX_LOG_PIECE).fill(5));
  await arcade.storage.save(key.fingerprint, 'long', replayOf(match));
  const ada = await playOn(arcade, 'continue', { key });
  await ada.sees('Turn 20,481');
  ada.type('5');
  await ada.sees('Turn 20,482');
  await ada.quit();
  await expect
    .poll(() => arcade.storage.saves(key.fingerprint))
    .toMatchObject([{ replay: { steps: 20_481, aids: [] } }]);
  expect(ada.route.sent.length).toBeLessThan(2 * match.log.length);
});

test('an idle client is let go with no fuss, and comes back when its player does', async () => {
  const [arcade, key] = [await startArcade({ limits: { idleSeconds: 1 } }), makeKey()];
  const ada = await playOn(arcade, TWO_CATS, { key });
  await ada.sees('Turn 1');
  await expect.poll(() => arcade.stats.endings.idle).toBe(1);
  expect(ada.picture()).not.toContain('offline');
  await win(ada);
  await ada.sees('New best');
});

test('hundreds of reads at once are all answered, and progress is still known offline', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  await remote(arcade, QUICK_WIN.command, { key, input: QUICK_WIN.input });
  const ada = await device(arcade, { key });
  const bests = () => ada.storage.bests(ada.player, 'cats/classic');
  const answers = await Promise.all(Array.from({ length: 300 }, bests));
  expect([answers.filter(({ length }) => length === 1).length, arcade.stats.endings.flood]).toEqual([300, undefined]);
  await ada.offline();
  expect(await bests()).toEqual(answers[0]);
});

test('a hint that is taken offline counts against a retry there and then', async () => {
  const ada = await device(await startArcade(), { key: makeKey() });
  const attempt = { game: 'cats/clowder', rules: 1, seed: 'a', setup: {} };
  await ada.offline();
  await ada.storage.noteAid(ada.player, { ...attempt, id: 'first' }, 'coach');
  expect(await ada.storage.aidsOf(ada.player, { ...attempt, id: 'second' })).toEqual(['coach']);
});

test('a guest is the same guest after a lost link, with their saves', async () => {
  const guest = await playOn(await startArcade(), CLOWDER);
  await guest.sees('Turn 1');
  guest.type('5');
  await guest.sees('Turn 2');
  await guest.quit();
  await guest.storage.close();
  await guest.offline();
  await guest.online();
  expect([guest.venue.player, await guest.storage.saves(guest.player)]).toMatchObject([
    guest.player,
    [{ replay: { steps: 1 } }],
  ]);
});

test('a distant SSH player who never sees the menu is told of connect on leaving', async () => {
  const ada = await sit(await badLink((await startArcade()).port), { command: 'comets --mode melee --private' });
  // The delay is judged by the terminal's answers to these queries.
  await expect.poll(() => ada.session.stdout.split('\x1b[5n').length).toBeGreaterThan(16);
  ada.type('\x03');
  await ada.ended;
  expect(ada.scrollback()).toMatch(/Each key takes \d+ ms.*\nnpx arcade-tui connect/);
});

test('a watcher whose own link is down is told so, and then sees the game again', async () => {
  const arcade = await startArcade();
  await (await sit(arcade, { key: makeKey(), command: CLOWDER })).sees('Turn 1');
  await expect.poll(() => arcade.presence('ada')?.watchable).toBe(true);
  const bob = await playOn(arcade, `watch ${arcade.presence('ada').id}`);
  await bob.sees('LIVE');
  await bob.offline();
  await bob.sees('The server is out of reach.');
  await bob.online();
  await bob.sees('LIVE');
});

test('a link to a replay is not called dead while the database is away', async () => {
  const { storage, database } = flakyStorage(GAMES, systemClock);
  const arcade = await startArcade({ storage });
  database.isAway = true;
  const { ended, stderr } = await playOn(arcade, 'replay abc', { key: makeKey() });
  expect([await ended, String(stderr.read())]).toEqual([1, expect.stringContaining('database is away')]);
  database.isAway = false;
});
