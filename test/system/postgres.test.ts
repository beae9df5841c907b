import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openStorage } from '../../source/arcade/storage/open-storage.js';
import { RETRY_MS } from '../../source/arcade/storage/storage-client.js';
import { storageContract } from '../storage/contract.js';
import { expectFirstFormat } from '../storage/first-format.js';
import { sharedContract } from '../storage/multiplayer-contract.js';
import { playerContract } from '../storage/player-contract.js';
import { builtPrograms } from '../storage/programs.js';
import { games, played, scoresOf, tableOf, unfinished } from '../storage/toy-games.js';
import { ann, bob, round } from '../storage/toy-rooms.js';
import { witnessContract } from '../storage/witness-contract.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { POSTGRES_PASSWORD, query, startPostgres } from '../support/postgres.js';
import { TestClock } from '../support/test-clock.js';
import { expectCancelledWhileLocked } from './locked-table.js';

const programs = builtPrograms();
let postgres = null;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

describe('on PostgreSQL', () => {
  storageContract(() => postgres.createDatabase(), programs);
  sharedContract(() => postgres.createDatabase());
  playerContract(() => postgres.createDatabase());
  witnessContract(() => postgres.createDatabase());
});

test('a database of the first format migrates whole', async () => {
  const url = await postgres.createDatabase();
  await query(url, readFileSync(new URL('../storage/fixtures/format-1.sql', import.meta.url), 'utf8'));
  await expectFirstFormat(url);
});

function open(location, clock = new TestClock()) {
  const storage = openStorage({ location, workerUrl: programs.path('worker'), clock });
  const events = [];
  storage.subscribe((event) => events.push(event));
  onTestFinished(() => storage.close());
  const recover = () =>
    expect
      .poll(() => {
        clock.advance(RETRY_MS);
        return storage.health();
      })
      .toEqual({ trouble: null, waitingWrites: 0 });
  return { storage, clock, events, recover };
}

const outage = [{ type: 'trouble', message: expect.stringContaining('postgres://127.0.0.1') }, { type: 'recovered' }];

test('six servers migrate one database at once', async () => {
  const url = await postgres.createDatabase();
  const servers = Array.from({ length: 6 }, () => inProcessStorage(games, new TestClock(), url));
  const recorded = await Promise.all(servers.map((storage, score) => storage.record(`${score}`, 'a', played(score))));
  expect(recorded.map((result) => result?.entry.score.value)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(await servers[0].tables()).toMatchObject([{ games: 6 }]);
  expect(await query(url, 'select version from schema_version')).toHaveLength(1);
  await Promise.all(servers.map((storage) => storage.close()));
});

test.each(['at the start', 'in mid-play'])('a database that is down %s gets its writes on return', async (when) => {
  const { storage, events, recover } = open(await postgres.createDatabase());
  if (when === 'in mid-play') await storage.health();
  await postgres.stop();
  onTestFinished(() => postgres.start());

  expect(await storage.record('ann', 'a', played(5))).toBeNull();
  for (const score of [1, 2, 3]) expect(await storage.save('ann', 'b', unfinished(score))).toBe(false);
  expect(await storage.changeSettings('ann', { calm: true })).toBe(false);
  expect(await storage.recordShared(round('a', [ann(9), bob(1)]))).toBeNull();
  expect(await storage.top(tableOf(), 9)).toEqual([]);
  expect(await storage.banStatus('ann')).toBe('unknown');
  expect(await storage.setBanStatus('ann', 'banned')).toBe(false);
  expect(await storage.health()).toEqual({ trouble: events[0].message, waitingWrites: 4 });

  await postgres.start();
  await recover();
  expect(scoresOf(await storage.top(tableOf(), 9))).toEqual([5]);
  expect(await storage.saves('ann')).toMatchObject([{ replay: unfinished(3) }]);
  expect((await storage.profile('ann')).settings).toEqual({ calm: true });
  expect(await storage.ladders()).toMatchObject([{ rungs: 2 }]);
  expect(events).toEqual(outage);
  expect(events[0].message).not.toContain(POSTGRES_PASSWORD);
});

/** A link to the cluster that can go silent without closing, as a network does. */
async function faultyLink(url) {
  const link = { silent: false, url };
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(postgres.port, '127.0.0.1');
    sockets.push(near, far);
    const forward = (from, to) => {
      from.on('data', (bytes) => link.silent || to.write(bytes));
      from.on('close', () => to.destroy()).on('error', () => {});
    };
    forward(near, far);
    forward(far, near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  link.url = url.replace(`:${postgres.port}/`, `:${server.address().port}/`);
  return link;
}

test("a database that hangs holds up no call, and a late save yields to another server's newer one", async () => {
  const url = await postgres.createDatabase();
  const link = await faultyLink(url);
  const { storage, clock, events, recover } = open(link.url);
  await storage.health();
  link.silent = true;
  const calls = [
    storage.record('ann', 'a', played(5)),
    storage.save('ann', 'match', unfinished(1)),
    storage.banStatus('x'),
  ];
  expect(await Promise.all(calls)).toEqual([null, false, 'unknown']);

  await open(url, new TestClock(clock.date() + 1)).storage.save('ann', 'match', unfinished(2));
  link.silent = false;
  await recover();
  expect(scoresOf(await storage.recent('ann', 9))).toEqual([5]);
  expect(await storage.saves('ann')).toMatchObject([{ replay: unfinished(2) }]);
  expect(events).toEqual(outage);
});

test('statements that wait on a lock are cancelled, and their writes are made later', async () =>
  expectCancelledWhileLocked(await postgres.createDatabase()));

test('a database from a newer version is left alone', async () => {
  const url = await postgres.createDatabase();
  await open(url).storage.health();
  await query(url, 'update schema_version set version = 99');
  const { storage, events } = open(url);
  expect(await storage.record('ann', 'a', played(5))).toBeNull();
  expect(events).toEqual([{ type: 'trouble', message: expect.stringContaining('newer version') }]);
  expect(await query(url, 'select version from schema_version')).toEqual([{ version: 99 }]);
  expect(await query(url, 'select * from results')).toEqual([]);
});

test.each([
  ['hunter2', /password authentication failed/],
  ['hunter2/hunter2', /not a valid URL/],
])('the wrong password %s is reported without being shown', async (password, words) => {
  const url = (await postgres.createDatabase()).replace(POSTGRES_PASSWORD, password);
  const { trouble } = await open(url).storage.health();
  expect(trouble).toMatch(words);
  expect(trouble).not.toContain('hunter2');
});
