import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteIn } from '../../source/arcade/storage/database/sqlite.js';
import { openStorage } from '../../source/arcade/storage/open-storage.js';
import { CLOSE_MS, RETRY_MS } from '../../source/arcade/storage/storage-client.js';
import { storageOver } from '../../source/arcade/storage/storage-over.js';
import { MAX_WAITING_BYTES, MAX_WAITING_WRITES } from '../../source/arcade/storage/write-queue.js';
import { TestClock } from '../support/test-clock.js';
import { builtPrograms, scratchFolder } from './programs.js';
import { played, scoresOf, tableOf, unfinished } from './toy-games.js';

const programs = builtPrograms();
const trouble = (words) => ({ type: 'trouble', message: expect.stringMatching(words) });

function open(location, worker = 'worker') {
  const clock = new TestClock();
  const storage = openStorage({ location, workerUrl: programs.path(worker), clock });
  const events = [];
  storage.subscribe((event) => events.push(event));
  onTestFinished(() => storage.close());
  return { storage, clock, events };
}

function change(path, statement) {
  const file = new DatabaseSync(path);
  file.exec(statement);
  file.close();
}

test('reading creates nothing, and an idle storage holds no timer', async () => {
  const folder = join(scratchFolder(), 'data');
  const { storage, clock, events } = open(folder);
  expect(await storage.profile('local')).toEqual({ name: null, settings: {}, isUnknown: true });
  expect(await storage.top(tableOf(), 10)).toEqual([]);
  expect(existsSync(folder)).toBe(false);
  await storage.record('local', 'a', played(5));
  expect(clock.timers.size).toBe(0);
  expect(await storage.close()).toBe(0);
  expect(readdirSync(folder)).toEqual(['arcade.db']);
  expect(events).toEqual([]);
});

test.each([
  ['overwritten', (path) => writeFileSync(path, 'shopping list\n'.repeat(100)), /is damaged/],
  ['one byte long', (path) => writeFileSync(path, '\n'), /is damaged/],
  ['cut off', (path) => writeFileSync(path, readFileSync(path).subarray(0, 20_000)), /is damaged/],
  ['damaged in its last page', (path) => writeFileSync(path, readFileSync(path).fill(7, lastPage(path))), /is damaged/],
  ['from a newer version', (path) => change(path, 'update schema_version set version = 99'), /newer version/],
  ["another program's", (path) => change(path, 'drop table schema_version'), /another program/],
])('a database that is %s is reported once and left as it is', async (_, spoil, words) => {
  const folder = scratchFolder();
  const path = join(folder, 'arcade.db');
  const earlier = open(folder).storage;
  await earlier.record('local', 'a', played(5));
  await earlier.close();
  spoil(path);
  const before = readFileSync(path);

  const { storage, clock, events } = open(folder);
  const answers = await Promise.all([
    storage.changeSettings('local', { theme: 'dark' }),
    storage.record('local', 'b', played(6)),
    storage.top(tableOf(), 10),
    storage.banStatus('local'),
  ]);
  expect(answers).toEqual([false, null, [], 'unknown']);
  expect(await storage.save('local', 'c', unfinished(1))).toBe(false);
  expect(clock.timers.size).toBe(0);
  expect(await storage.close()).toBe(3);
  expect(events).toEqual([trouble(words)]);
  expect(events[0].message).toContain(`not being saved: ${path}`);
  expect(readFileSync(path).equals(before)).toBe(true);
});

function lastPage(path) {
  return readFileSync(path).length - 4096;
}

test('an unwritable folder is reported once, and what waited is written when it is mended', async () => {
  const obstacle = join(scratchFolder(), 'file');
  writeFileSync(obstacle, '');
  const { storage, clock, events } = open(join(obstacle, 'data'));
  expect(await storage.record('local', 'a', played(5))).toBeNull();
  expect(await storage.save('local', 'b', unfinished(1))).toBe(false);
  expect(await storage.setBanStatus('ann', 'banned')).toBe(false);
  expect(await storage.removeName('Ann')).toBeNull();
  expect(await storage.health()).toEqual({ trouble: events[0].message, waitingWrites: 2 });
  const late = [];
  storage.subscribe((event) => late.push(event))();
  expect(late).toEqual([trouble(/a file is in the way/)]);

  rmSync(obstacle);
  clock.advance(RETRY_MS);
  await expect.poll(() => storage.saves('local')).toHaveLength(1);
  expect(scoresOf(await storage.recent('local', 9))).toEqual([5]);
  expect(await storage.banStatus('ann')).toBe('welcome');
  expect(events).toEqual([...late, { type: 'recovered' }]);
});

test.skipIf(process.platform === 'win32')('a file that cannot grow loses no earlier score', async () => {
  const folder = scratchFolder();
  const writer = programs.writer(folder, 'a', 100_000, ['sh', '-c', 'ulimit -f 1000 && exec "$@"', 'sh']);
  writer.go();
  const { code, stderr, acknowledged } = await writer.ended;
  expect(code).toBe(0);
  expect(stderr).toMatch(/^Scores, .* are not being saved: the disk that holds .* is full.*\n$/);
  expect(acknowledged.length).toBeGreaterThan(0);
  const stored = await open(folder).storage.recent('local', 999);
  expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
});

test('a transaction that fills the disk is told as that, and not as a failed rollback', async () => {
  const database = await sqliteIn(scratchFolder());
  const { db, close } = await database.connect();
  await sql`pragma max_page_count = 1`.execute(db);
  const fill = (transaction) => transaction.insertInto('replays').values({ result: 'a', replay: 'x'.repeat(99_999) });
  const fault = await db
    .transaction()
    .execute((transaction) => fill(transaction).execute())
    .catch(database.diagnose);
  expect(fault).toEqual({ kind: 'unwritable', cause: `the disk that holds ${database.name} is full` });
  await close();
});

test('a database that another program has locked can be read, and is written once it lets go', async () => {
  const folder = scratchFolder();
  const { storage, clock, events } = open(folder);
  await storage.record('local', 'a', played(5));
  const other = new DatabaseSync(join(folder, 'arcade.db'));
  other.exec('begin immediate');
  expect(await storage.record('local', 'b', played(6))).toBeNull();
  expect(scoresOf(await storage.recent('local', 9))).toEqual([5]);
  other.close();
  clock.advance(RETRY_MS);
  await expect.poll(() => events).toEqual([trouble(/another program has locked/), { type: 'recovered' }]);
  expect(scoresOf(await storage.recent('local', 9))).toEqual([6, 5]);
});

test('a worker that crashes is started again, and the game it died on is recorded', async () => {
  const { storage, clock, events } = open(scratchFolder(), 'crashing-worker');
  expect(await storage.record('local', 'a', played(5))).toBeNull();
  clock.advance(RETRY_MS);
  await expect.poll(() => events).toEqual([trouble(/storage thread stopped/), { type: 'recovered' }]);
  expect(scoresOf(await storage.recent('local', 9))).toEqual([5]);
});

test('a worker that never starts is reported once, then given up on', async () => {
  const { storage, clock, events } = open(scratchFolder(), 'missing');
  expect(await storage.record('local', 'a', played(5))).toBeNull();
  await expect.poll(() => clock.timers.size).toBe(1);
  clock.advance(RETRY_MS);
  await expect.poll(() => clock.timers.size).toBe(1);
  clock.advance(RETRY_MS);
  expect(await storage.close()).toBe(1);
  expect(clock.timers.size).toBe(0);
  expect(events).toEqual([trouble(/storage thread stopped/)]);
});

test('closing gives up on a database that never answers', async () => {
  const clock = new TestClock();
  const never = () => new Promise(() => {});
  const storage = storageOver({ send: never, close: never }, clock);
  const recording = storage.record('local', 'a', played(5));
  const closing = storage.close();
  clock.advance(CLOSE_MS);
  expect([await closing, await recording]).toEqual([1, null]);
});

/** A storage whose database is away until `mend`, which answers with the calls that it then receives. */
async function inOutage() {
  const calls = [];
  let away = true;
  const send = async ({ call, args }) => {
    if (away) return { fault: { kind: 'away', cause: 'it is away' } };
    calls.push(`${call} ${args[0]} ${args[1]}`);
    return { answer: true };
  };
  const storage = storageOver({ send, close: async () => {} }, new TestClock());
  await storage.health();
  const mend = async () => {
    away = false;
    return { lost: await storage.close(), calls };
  };
  return { storage, mend };
}

test("in an outage only the last save of a game waits, and a player's writes keep their order", async () => {
  const { storage, mend } = await inOutage();
  for (let second = 0; second < 100; second++) await storage.save('ann', 'first', unfinished(second));
  await storage.record('ann', 'first', played(100));
  await storage.save('bob', 'other', unfinished(1));
  await storage.save('ann', 'second', unfinished(1));
  expect(await mend()).toEqual({
    lost: 0,
    calls: ['save ann first', 'record ann first', 'save bob other', 'save ann second'],
  });
});

test.each([
  ['number', MAX_WAITING_WRITES, 1],
  ['size', 64, MAX_WAITING_BYTES / 64],
])('waiting writes are bounded in %s, and saves give way to results', async (_, room, bytes) => {
  const { storage, mend } = await inOutage();
  const replay = { ...played(1), log: new Uint8Array(bytes) };
  await storage.save('bob', 'save', replay);
  for (let game = 0; game <= room; game++) await storage.record(game, 'a', replay);
  const { lost, calls } = await mend();
  expect([lost, calls.length, calls[0], calls.at(-1)]).toEqual([2, room, 'record 0 a', `record ${room - 1} a`]);
});
