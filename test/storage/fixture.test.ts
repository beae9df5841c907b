import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { TestClock } from '../support/test-clock.js';
import { expectFirstFormat } from './first-format.js';
import { scratchFolder } from './programs.js';
import { darts, games, maze, played, scoresOf, unfinished } from './toy-games.js';
import { ann, barge, bob, brawl, round } from './toy-rooms.js';

// These files are never made again: they stand for what players and operators already have.
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

function folderWith(name) {
  const folder = scratchFolder();
  copyFileSync(fixture(name), join(folder, 'arcade.db'));
  return folder;
}

test('a database of the first format opens whole, and takes new games', () =>
  expectFirstFormat(folderWith('format-1.db')));

test('a table of the first format gets its name from its leader, and keeps its key against a collision', async () => {
  const ranking = { ...maze.ranking, table: ({ level }) => `level ${level % 10}` };
  const storage = inProcessStorage([{ ...darts, ranking }], new TestClock(), folderWith('format-1.db'));
  expect((await storage.record('ann', 'a', played(99, { level: 11 }))).entry.table).not.toBe('level 1');
  const [released] = await storage.tables();
  expect(released).toMatchObject({ table: 'level 1', tableName: 'Maze 1' });
  await storage.record('ann', 'b', played(1));
  expect(scoresOf(await storage.top(released, 9))).toEqual([80, 70, 1]);
  await storage.close();
});

test('a database of the second format opens whole', async () => {
  const storage = inProcessStorage(games, new TestClock(), folderWith('format-2.db'));
  const ladder = await storage.ladder({ game: brawl.id, league: 'people' }, 9);
  expect(ladder).toMatchObject([
    { name: 'Ann', rounds: 1 },
    { name: null, rounds: 1 },
  ]);
  const again = await storage.recordShared(round('a', [ann(9), bob(1)]));
  expect(again.participants.map(({ rating }) => rating.after)).toEqual(ladder.map(({ rating }) => rating));
  const [crew] = await storage.crews({ game: barge.id, table: 'Barge', size: 2 }, 9);
  expect(crew).toMatchObject({ score: { value: 7 }, members: [{ name: 'Ann' }, { kind: 'fair' }] });
  expect((await storage.replay(crew.id)).players).toMatchObject([{ name: 'ann' }]);
  expect(await storage.tables()).toMatchObject([{ table: 'hash 9', tableName: 'Maze 9' }]);
  expect(await storage.dailies('SHA256:ann')).toMatchObject([{ played: [{ onItsDay: true }] }]);
  expect(await storage.playerOf('token')).toBe('SHA256:ann');
  expect(await storage.pairings('SHA256:ann')).toMatchObject([{ since: null }]);
  await storage.close();
});

test('a database of the third format opens whole', async () => {
  const [ANN, now] = ['SHA256:ann', Date.UTC(2026, 2, 14, 12)];
  const storage = inProcessStorage(games, new TestClock(now + 60_000), folderWith('format-3.db'));
  expect(await storage.profile(ANN)).toEqual({ name: 'Ann', settings: { theme: 'light' } });
  expect(await storage.saves(ANN)).toMatchObject([{ id: 'd', replay: unfinished(12) }]);
  expect(await storage.dailies(ANN)).toMatchObject([{ played: [{ day: '2026-03-14', aids: ['coach'] }] }]);
  expect((await storage.stats(ANN)).byGame).toContainEqual(expect.objectContaining({ aidedWins: 1 }));
  expect(await storage.ladder({ game: brawl.id, league: 'people' }, 9)).toMatchObject([
    { name: 'Ann' },
    { name: null },
  ]);
  expect(await storage.pairings(ANN)).toMatchObject([{ since: now }]);
  expect(await storage.playerOf('token')).toBe(ANN);
  // A hint still counts against its deal, and a game whose start was seen still ranks.
  expect((await storage.record(ANN, 'new', played(5, { seed: 'hinted' }))).entry.aids).toEqual(['coach']);
  expect((await storage.record(ANN, 'c', played(5), 'device')).entry.aids).toEqual([]);
  await storage.close();
});

test('a host key that the first release made is the same key', async () => {
  const path = join(scratchFolder(), 'host_key');
  writeFileSync(path, readFileSync(fixture('released-host-key')), { mode: 0o600 });
  expect((await loadHostKey(path)).fingerprint).toBe('SHA256:knITBg/EuCpAbT6zUJm30WIWqnCow7hBcjWA0jxF4ww');
});
