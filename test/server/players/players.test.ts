import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GUESTS_PER_DATABASE, GuestRegistry } from '../../../source/arcade/server/players/guest-registry.js';
import { MODERATION_MS, withLastKnown } from '../../../source/arcade/server/players/last-known.js';
import { playerStorage } from '../../../source/arcade/server/players/player-storage.js';
import { REVIEW_MS, VisitingPlayer } from '../../../source/arcade/server/players/visiting-player.js';
import { identifyBrowser } from '../../../source/arcade/storage/browser-id.js';
import { RETRY_MS } from '../../../source/arcade/storage/storage-client.js';
import { GAMES } from '../../../source/games/catalogue.js';
import { testLobby } from '../../lobby/test-lobby.js';
import { flakyStorage } from '../../support/flaky-storage.js';
import { inProcessStorage } from '../../support/in-process-storage.js';
import { TestClock } from '../../support/test-clock.js';

const KEY = 'SHA256:ada';

function services() {
  const clock = new TestClock();
  const real = inProcessStorage(GAMES, clock);
  onTestFinished(() => void real.close());
  const [storage, lobby] = [{ ...real }, testLobby({ clock }).lobby];
  function arrive(name = 'ada', identity = { kind: 'key', fingerprint: KEY }) {
    const visit = {
      identity,
      name,
      terminal: {},
      clock,
      stop: new AbortController().signal,
      log() {},
      expel: vi.fn(),
    };
    return Object.assign(new VisitingPlayer(visit, { storage, lobby }), { ban: visit.expel });
  }
  const seen = () => lobby.directory.crowd.people.map(({ name, watchable }) => [name, watchable]);
  return { clock, real, storage, arrive, seen };
}

test('a name that was cleared is not given again', async () => {
  const { real, arrive } = services();
  await arrive().end();
  expect((await real.profile(KEY)).name).toBe('ada');
  await real.rename(KEY, '');
  await arrive().end();
  expect((await real.profile(KEY)).name).toBeNull();
});

test('while the database is away nobody is taken for a newcomer, or watched', async () => {
  const { clock, real, storage, arrive, seen } = services();
  await real.rename(KEY, 'Lovelace');
  Object.assign(storage, {
    profile: async () => ({ name: null, settings: {}, isUnknown: true }),
    banStatus: async () => 'unknown',
  });
  await arrive('root').end();
  arrive('root');
  await real.health();
  expect(seen()).toEqual([[null, false]]);
  Object.assign(storage, real);
  clock.advance(REVIEW_MS);
  await expect.poll(seen).toEqual([['Lovelace', true]]);
});

test('in an outage a server keeps to the bans and names that it has seen, and names newcomers afterwards', async () => {
  const clock = new TestClock();
  const { storage: real, database } = flakyStorage(GAMES, clock);
  const storage = withLastKnown(real, clock);
  onTestFinished(() => void storage.close());
  await real.rename(KEY, 'Lovelace');
  await storage.profile(KEY);
  await real.join('token', await real.issueCode('SHA256:pest'));
  await Promise.all([real.setBanStatus('SHA256:pest', 'banned'), real.removeName('Rude')]);
  clock.advance(MODERATION_MS);
  await real.moderation();

  database.isAway = true;
  expect(await storage.banStatus('SHA256:pest')).toBe('banned');
  expect(await storage.banStatus(identifyBrowser('token').own)).toBe('banned');
  expect(await storage.profile(KEY)).toMatchObject({ name: 'Lovelace', isUnknown: true });
  expect([await storage.rename(KEY, 'RUDE'), await storage.rename(KEY, 'guest 1')]).toEqual(['refused', 'refused']);
  await Promise.all([storage.nameNewcomer(KEY, 'root'), storage.nameNewcomer('SHA256:bob', 'bob')]);

  database.isAway = false;
  clock.advance(RETRY_MS);
  await expect.poll(async () => (await real.profile('SHA256:bob')).name).toBe('bob');
  expect((await real.profile(KEY)).name).toBe('Lovelace');
});

test('a browser whose pairing is ended is put out', async () => {
  const { clock, real, arrive } = services();
  await real.join('token', await real.issueCode(KEY));
  const browser = arrive('ada', { kind: 'browser', player: KEY, own: identifyBrowser('token').own });
  await expect.poll(async () => (await real.profile(KEY)).name).toBe('ada');
  await real.health();
  expect(browser.ban).not.toHaveBeenCalled();
  await real.endPairings(KEY, null);
  clock.advance(REVIEW_MS);
  await expect.poll(() => browser.ban.mock.calls).toEqual([['unpaired']]);
});

test('turning watching off holds at once for every terminal of the key, and at the next visit', async () => {
  const { arrive, seen } = services();
  const [first, second] = [arrive(), arrive()];
  await expect.poll(() => seen().flat()).toEqual(['ada', true, 'ada', true]);
  void first.storage.changeSettings(KEY, { watchable: false });
  expect(seen().flat()).toEqual(['ada', false, 'ada', false]);
  await Promise.all([first.end(), second.end()]);
  arrive();
  await expect.poll(seen).toEqual([['ada', false]]);
});

test('a removed name and a ban reach a player who is connected', async () => {
  const { clock, real, arrive, seen } = services();
  const { ban } = arrive();
  await expect.poll(seen).toEqual([['ada', true]]);
  await real.removeName('ada');
  clock.advance(REVIEW_MS);
  await expect.poll(seen).toEqual([[null, true]]);
  expect(ban).not.toHaveBeenCalled();
  await real.setBanStatus(KEY, 'banned');
  clock.advance(REVIEW_MS);
  await expect.poll(() => ban).toHaveBeenCalled();
});

test("a player hears of no path, and of no one else's failed call", async () => {
  const heard = [];
  const events = [
    { type: 'trouble', message: '/srv/arcade.db is locked' },
    { type: 'refused', message: 'a game of bob' },
  ];
  const storage = playerStorage({
    subscribe: (listener) => events.forEach(listener),
    health: async () => ({ trouble: events[0].message }),
  });
  storage.subscribe((event) => heard.push(event.message));
  expect([...heard, (await storage.health()).trouble]).toEqual(Array(2).fill(expect.stringMatching(/^The arcade's/)));
});

test("guests' scratch databases are thrown away, and there are never more than two", () => {
  const open = new Set();
  const book = new GuestRegistry({}, () => {
    const scratch = { close: () => open.delete(scratch) };
    open.add(scratch);
    return scratch;
  });
  const stayer = book.signIn();
  const [first] = open;
  for (let guests = 0; guests < 3 * GUESTS_PER_DATABASE; guests++) book.signIn().leave();
  expect([open.size, open.has(first)]).toEqual([2, true]);
  const [, second] = open;
  stayer.leave();
  book.signIn();
  expect([open.size, open.has(first), open.has(second)]).toEqual([1, false, false]);
});

function overDamagedDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-damaged-'));
  const path = join(folder, 'arcade.db');
  writeFileSync(path, 'not a database '.repeat(500));
  const real = inProcessStorage(GAMES, new TestClock(), folder);
  onTestFinished(async () => {
    await real.close();
    rmSync(folder, { recursive: true });
  });
  return playerStorage(real);
}

test('a guest hears that the scores cannot be read', async () => {
  const scratch = inProcessStorage(GAMES, new TestClock());
  onTestFinished(() => void scratch.close());
  const { storage } = new GuestRegistry(overDamagedDatabase(), () => scratch).signIn();
  const heard = vi.fn();
  storage.subscribe(heard);
  expect(await storage.tables()).toEqual([]);
  expect(heard.mock.calls).toEqual([[{ type: 'trouble', message: expect.stringContaining('database is away') }]]);
});

test('a player is not promised that a damaged database will keep results', async () => {
  const storage = overDamagedDatabase();
  await storage.tables();
  expect((await storage.health()).trouble).toContain('results may not be kept');
});
