import { describe, expect, test } from 'vitest';
import { prune } from '../../source/arcade/storage/prune.js';
import { JOIN_CODE_MINUTES } from '../../source/arcade/storage/storage.js';
import { DAY_MS } from '../../source/kit/rules/seed.js';
import { freshStorage } from './fresh-storage.js';
import { darts, golf, maze, played, scoresOf, tableOf, unfinished } from './toy-games.js';
import { bob, round } from './toy-rooms.js';

const KEY = 'SHA256:ann';

/** What a storage tells a player of tables, rivals and dailies, who a browser is, and what pruning leaves. */
export function playerContract(freshLocation) {
  const fresh = () => freshStorage(freshLocation);

  test('a table goes by its content and shows its latest name, even when keys collide', async () => {
    const { storage, record } = await fresh();
    await record('ann', 1, { game: maze, level: 1 });
    const { entry } = await record('ann', 2, { game: maze, level: 11 });
    await record('ann', 3, { game: maze, level: 1, title: 'Labyrinth\x1b' });
    expect(entry).toMatchObject({ tableName: 'Maze 11', detail: 'total 2' });
    expect(await storage.tables()).toMatchObject([
      { table: 'hash 1', tableName: 'Labyrinth?', games: 2 },
      { table: entry.table, games: 1 },
    ]);
    expect(await storage.tableOf(played(0, { game: maze, level: 11 }))).toMatchObject({ table: entry.table });
  });

  describe('rivals and dailies', () => {
    test('a result says where it placed, among how many, and what is next', async () => {
      const { storage, record } = await fresh();
      await storage.rename('bob', 'Bob');
      for (const [player, score] of Object.entries({ cy: 30, bob: 20, di: 1, ann: 10 })) await record(player, score);
      expect((await record('ann', 5)).allTime).toMatchObject({
        own: 2,
        games: 2,
        ownAbove: { score: { value: 10 } },
        overall: 3,
        players: 4,
        above: { name: 'Bob', score: { value: 20 } },
      });
      expect(scoresOf(await storage.toBeat(tableOf(), 'ann'))).toEqual([30, 20, 10, 5, 1]);
      expect(await storage.bestReplay(tableOf(), 'ann')).toEqual(played(10));
      expect(await storage.bestReplay(tableOf(golf), 'ann')).toBeNull();
    });

    test('a player hears once of each who has passed them, and not of who was ahead already', async () => {
      const { storage, record } = await fresh();
      const passers = async () => (await storage.passedBy('ann')).map(({ player }) => player);
      for (const [player, score] of Object.entries({ cy: 30, bob: 5, ann: 10 })) await record(player, score);
      expect(await passers()).toEqual([]);
      for (const [player, score] of Object.entries({ cy: 40, bob: 11, di: 10, ed: 12 })) await record(player, score);
      expect(await passers()).toEqual(['ed', 'bob']);
      expect(await passers()).toEqual([]);
    });

    test("a daily's first attempt is its result, and a later one is practice in every table", async () => {
      const { storage, record } = await fresh();
      const [day, seed] = ['2026-03-14', 'daily-2026-03-14'];
      await record('ann', 5, { seed });
      await record('bob', 25, { seed });
      expect(await record('ann', 50, { seed })).toMatchObject({
        entry: { aids: ['practice'] },
        allTime: null,
        daily: null,
      });
      expect(await storage.dailies('ann')).toMatchObject([{ played: [{ best: { value: 5 }, aids: [] }] }]);
      expect(await storage.dailyTable(played(0), day, 'ann')).toMatchObject({
        place: 2,
        leader: { player: 'bob' },
        spread: [{ from: 20, to: 29, count: 1 }, { count: 0 }, { from: 0, to: 9, count: 1 }],
      });
    });

    test('an unfinished attempt at a daily counts until another has begun, and then neither does', async () => {
      const { storage } = await fresh();
      const replay = played(5, { seed: 'daily-2026-03-14' });
      const begin = (player, id) => storage.noteAid(player, { ...replay, id }, 'practice');
      await Promise.all([begin('ann', 'first'), begin('bob', 'first'), begin('bob', 'second'), begin('cat', 'first')]);
      const aidsOf = async (player, id) => (await storage.record(player, id, replay)).entry.aids;
      expect(await aidsOf('ann', 'first')).toEqual([]);
      expect(await aidsOf('bob', 'first')).toEqual(['practice']);
      expect(await aidsOf('cat', 'second')).toEqual(['practice']);
      expect(await storage.dailies('cat')).toMatchObject([{ played: [{ onItsDay: true, aids: ['practice'] }] }]);
    });

    test("a mode's dailies count for the streak, if done on their days with their own seeds", async () => {
      const { storage, clock, record } = await fresh();
      const hard = { game: maze, level: 9 };
      await record('ann', 1, { game: maze, seed: 'daily-2026-03-14', aid: 'undo' });
      clock.advance(DAY_MS);
      expect(await storage.dailies('ann')).toMatchObject([{ played: [{ day: '2026-03-14', onItsDay: true }] }]);
      expect((await record('ann', 9, { ...hard, seed: 'daily-2026-03-15-lucky' })).daily).toBeNull();
      expect((await record('ann', 7, { ...hard, seed: 'daily-2026-03-15-hard' })).daily).toMatchObject({ own: 1 });
      await record('ann', 2, { ...hard, seed: 'daily-2026-03-15-hard' });
      await record('ann', 3, { seed: 'daily-2026-03-14' });
      const [late, mazes] = await storage.dailies('ann');
      expect(late).toMatchObject({ game: darts.id, played: [{ won: true, onItsDay: false }] });
      expect(mazes.played.map(({ day, onItsDay }) => onItsDay && day)).toEqual(['2026-03-15', false, '2026-03-14']);
      expect(mazes.played[0]).toMatchObject({ seed: 'daily-2026-03-15-hard', best: { value: 7 } });
    });
  });

  describe('browsers', () => {
    test("a code makes a browser a key's player, with the games that it has played, once", async () => {
      const { storage, record } = await fresh();
      const own = await storage.playerOf('token');
      expect([await storage.playerOf('token'), await storage.playerOf('other')]).toEqual([
        own,
        expect.not.stringMatching(own),
      ]);
      await record(own, 9);
      await record(KEY, 5);
      await storage.save(own, 'half', unfinished(1));
      const code = await storage.issueCode(KEY);
      expect(await storage.join('token', ` ${code.toUpperCase().replace('-', ' ')}`)).toEqual({ player: KEY });
      expect(await storage.join('other', code)).toBe('refused');
      expect(await storage.playerOf('token')).toBe(KEY);
      expect(await storage.top(tableOf(), 9)).toMatchObject([{ player: KEY, score: { value: 9 } }]);
      expect(await storage.tables()).toMatchObject([{ games: 2 }]);
      expect(await storage.stats(KEY)).toMatchObject({ games: 2 });
      expect(await storage.saves(KEY)).toHaveLength(1);
    });

    test('what a tab does after another has paired goes to the key, until the pairing is ended', async () => {
      const { storage, clock, record } = await fresh();
      const own = await storage.playerOf('token');
      await storage.join('token', await storage.issueCode(KEY));
      await record(own, 9);
      await storage.recordShared(round('a', [{ player: own, score: 9 }, bob(1)]));
      expect(await storage.stats(KEY)).toMatchObject({ games: 2, wins: 2 });

      const pairings = await storage.pairings(KEY);
      expect(pairings).toMatchObject([{ own, since: clock.date() - 1 }]);
      expect(await storage.endPairings('SHA256:other', pairings[0].id)).toBe(0);
      expect(await storage.endPairings(KEY, pairings[0].id)).toBe(1);
      expect(await storage.playerOf('token')).toBe(own);
      await record(own, 9);
      expect(await storage.stats(KEY)).toMatchObject({ games: 2 });
    });

    test('help that a browser has had comes along to its key', async () => {
      const { storage, record } = await fresh();
      await storage.noteAid(await storage.playerOf('token'), { ...played(1), id: 'a' }, 'coach');
      await storage.join('token', await storage.issueCode(KEY));
      expect((await record(KEY, 9)).entry.aids).toEqual(['coach']);
      expect((await record(KEY, 9, { seed: 'other' })).entry.aids).toEqual([]);
      expect(await storage.stats(KEY)).toMatchObject({ byGame: [{ wins: 1, aidedWins: 1 }] });
    });

    test('a code is refused if it is replaced or late, or the browser is banned', async () => {
      const { storage, clock } = await fresh();
      const pest = await storage.playerOf('pest');
      await storage.setBanStatus(pest, 'banned');
      expect(await storage.issueCode(pest)).toBeNull();
      const [replaced, code] = [await storage.issueCode(KEY), await storage.issueCode(KEY)];
      expect([await storage.join('token', replaced), await storage.join('pest', code)]).toEqual(['refused', 'refused']);
      clock.advance(JOIN_CODE_MINUTES * 60_000);
      expect(await storage.join('token', code)).toBe('refused');
    });
  });

  test('pruning leaves every table, its replays, the stats and the marks of the coach', async () => {
    const { storage, clock, record } = await fresh();
    await record('ann', 0, { seed: 'daily-2026-03-14' });
    await record('ann', 0, { seed: 'shown', aid: 'coach' });
    for (let score = 1; score <= 12; score++) await record('ann', score);
    await storage.save('ann', 'old', unfinished(1));
    clock.advance(DAY_MS);
    await record('ann', 1);
    await storage.save('ann', 'new', unfinished(1));
    const daily = tableOf(darts, 1, '2026-03-14');
    const shown = () => Promise.all([storage.top(tableOf(), 10, 'ann'), storage.top(daily, 9), storage.stats('ann')]);
    const before = await shown();

    const pruned = { games: 2, sharedMatches: 0, saves: 1 };
    expect(await prune(storage, clock.date() - 9, { dryRun: true })).toEqual(pruned);
    expect(await prune(storage, clock.date() - 9)).toEqual(pruned);
    expect(await shown()).toEqual(before);
    expect(await storage.recent('ann', 99)).toHaveLength(13);
    expect(await storage.replay(before[0][9].id)).toEqual(played(3));
    expect(await storage.saves('ann')).toMatchObject([{ id: 'new' }]);
    expect((await record('ann', 1, { seed: 'shown' })).entry.aids).toEqual(['coach']);
  });
}
