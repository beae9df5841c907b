import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { RETRY_MS } from '../../source/arcade/storage/storage-client.js';
import { WaitingFiles } from '../../source/arcade/storage/waiting-files.js';
import { flakyStorage } from '../support/flaky-storage.js';
import { TestClock } from '../support/test-clock.js';
import { scratchFolder } from './programs.js';
import { games, played, unfinished } from './toy-games.js';
import { ann, bob, round } from './toy-rooms.js';

const ANN = 'SHA256:ann';

function open(location, folder = join(location, 'waiting')) {
  const clock = new TestClock();
  const flaky = flakyStorage(games, clock, { location, journal: new WaitingFiles(folder) });
  onTestFinished(() => void flaky.storage.close());
  return { ...flaky, clock, folder };
}

async function playInAnOutage(location, folder = undefined) {
  const run = open(location, folder);
  run.database.isAway = true;
  await run.storage.save(ANN, 'a', unfinished(1));
  await run.storage.save(ANN, 'a', unfinished(2));
  await run.storage.record(ANN, 'a', played(9));
  await run.storage.recordShared(round('b', [ann(9), bob(1)]));
  return run;
}

async function expectStoredOnce(storage) {
  expect(await storage.stats(ANN)).toMatchObject({ games: 2 });
  expect(await storage.saves(ANN)).toEqual([]);
  expect(await storage.ladders()).toMatchObject([{ rungs: 2 }]);
}

test('what waits at a shutdown is stored at the next start, once, even if a crash has it read twice', async () => {
  const location = scratchFolder();
  const { storage, folder } = await playInAnOutage(location);
  // Before the shutdown, as a kill would leave them.
  const copy = join(location, 'copy');
  cpSync(folder, copy, { recursive: true });
  expect(readdirSync(copy)).toHaveLength(3);
  expect(await storage.close()).toBe(0);
  for (const each of [folder, copy]) {
    const next = open(location, each);
    await expectStoredOnce(next.storage);
    await next.storage.close();
    expect(readdirSync(each)).toEqual([]);
  }
});

test('the files go once the database is back', async () => {
  const { storage, database, clock, folder } = await playInAnOutage(scratchFolder());
  database.isAway = false;
  clock.advance(RETRY_MS);
  await expect.poll(() => readdirSync(folder)).toEqual([]);
  await expectStoredOnce(storage);
});

test('writes that the disk cannot keep either are counted as lost', async () => {
  const location = scratchFolder();
  writeFileSync(join(location, 'waiting'), '');
  expect(await (await playInAnOutage(location)).storage.close()).toBe(3);
});

test('a damaged file is named and left, and the rest are stored', async () => {
  const location = scratchFolder();
  mkdirSync(join(location, 'waiting'));
  writeFileSync(join(location, 'waiting', '0.write'), 'nonsense');
  await (await playInAnOutage(location)).storage.close();
  const { storage, folder } = open(location);
  const events = [];
  storage.subscribe((event) => events.push(event));
  await expectStoredOnce(storage);
  expect(events).toEqual([{ type: 'refused', message: expect.stringContaining('0.write') }]);
  expect(readdirSync(folder)).toEqual(['0.write']);
});
