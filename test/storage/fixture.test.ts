import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inProcessStorage } from '../support/in-process-storage.js';
import { TestClock } from '../support/test-clock.js';
import { scratchFolder } from './programs.js';
import { darts, games, golf, LOSE, played, scoresOf, tableOf, unfinished } from './toy-games.js';

// The file is never made again: it stands for the databases that players already have.
test('a database of the first format opens whole, and takes new games', async () => {
  const folder = scratchFolder();
  copyFileSync(new URL('fixtures/format-1.db', import.meta.url), join(folder, 'arcade.db'));
  const storage = inProcessStorage(games, new TestClock(Date.UTC(2026, 2, 15, 18)), folder);

  expect(await storage.profile('local')).toEqual({ name: "O'猫", settings: { theme: 'light', keys: { fire: ['x'] } } });
  expect(await storage.saves('local')).toMatchObject([{ id: 'e', replay: unfinished(12) }]);
  const recent = await storage.recent('local', 9);
  expect(await Promise.all(recent.map(({ id }) => storage.replay(id)))).toEqual([
    played(4, { game: golf, end: LOSE }),
    played(90, { aid: 'coach' }),
    played(70, { seed: 'daily-2026-03-14' }),
  ]);
  expect(await storage.tables()).toMatchObject([{ games: 2 }, { games: 1 }]);
  expect(scoresOf(await storage.top(tableOf(), 9))).toEqual([80, 70]);
  expect(scoresOf(await storage.top(tableOf(darts, 1, '2026-03-14'), 9, 'local'))).toEqual([70]);
  expect(await storage.bests('local', darts.id)).toMatchObject([{ score: { value: 90 }, unaided: { value: 70 } }]);
  expect(await storage.stats('local')).toMatchObject({ games: 3, wins: 1, dayStreak: { current: 2 } });
  expect(await storage.banStatus('SHA256:pest')).toBe('banned');
  expect(await storage.rename('local', 'Rude')).toBe('refused');
  expect(await storage.record('local', 'f', played(75, { seed: 'new' }))).toMatchObject({
    allTime: { own: 1, overall: 2 },
  });
  await storage.close();
});
