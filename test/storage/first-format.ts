import { expect } from 'vitest';
import { inProcessStorage } from '../support/in-process-storage.js';
import { TestClock } from '../support/test-clock.js';
import { darts, games, golf, LOSE, played, scoresOf, tableOf, unfinished } from './toy-games.js';
import { bob, round } from './toy-rooms.js';

/** Reads all that the first release wrote into format-1.db and format-1.sql, and adds to it. */
export async function expectFirstFormat(location) {
  const storage = inProcessStorage(games, new TestClock(Date.UTC(2026, 2, 15, 18)), location);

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
  expect((await storage.stats('local')).byGame[0]).toMatchObject({ aidedWins: 1 });
  expect(await storage.banStatus('SHA256:pest')).toBe('banned');
  expect(recent.map(({ detail }) => detail)).toEqual(['total 4', 'total 90', 'total 70']);
  expect(await storage.dailies('local')).toMatchObject([
    { game: darts.id, played: [{ day: '2026-03-14', best: { value: 70 }, onItsDay: true }] },
  ]);
  const shared = await storage.recordShared(round('a', [{ player: 'SHA256:rival', score: 5 }, bob(1)]));
  expect(shared.participants[0].rating.after).toBeGreaterThan(1000);
  expect(await storage.rename('local', 'Rude')).toBe('refused');
  expect(await storage.record('local', 'f', played(75, { seed: 'new' }))).toMatchObject({
    allTime: { own: 1, overall: 2 },
  });
  await storage.close();
}
