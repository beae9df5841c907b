import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { openStorage } from '../../source/arcade/storage/open-storage.js';
import { verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { TestClock } from '../support/test-clock.js';
import { darts, GIVE_UP, games, golf, LOSE, played, scoresOf, tableOf, unfinished } from './toy-games.js';

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;
const TODAY = '2026-03-14';

/** What a storage does on any database. `freshLocation` gives an empty one for each test. */
export function storageContract(freshLocation, programs) {
  let location = '';
  let clock = null;
  let storage = null;
  let ids = 0;

  function open(list = games) {
    const opened = inProcessStorage(list, clock, location);
    onTestFinished(() => opened.close());
    return opened;
  }

  function record(player, score, options = {}) {
    clock.advance(1);
    return storage.record(player, `match ${ids++}`, played(score, options));
  }

  beforeEach(async () => {
    location = await freshLocation();
    clock = new TestClock();
    storage = open();
    ids = 0;
  });

  test("everyone's games are read in batches, without those of a banned player", async () => {
    const players = ['ann', 'Bob', 'cy'];
    for (let game = 0; game < 303; game++) await record(players[game % 3], 1 + (game % 7));
    await storage.setBanStatus('cy', 'banned');
    const first = await storage.everyEntry(null);
    const second = await storage.everyEntry(first.next);
    const entries = [...first.entries, ...second.entries];
    expect([new Set(entries.map(({ id }) => id)).size, second.next]).toEqual([202, null]);
    expect(new Set(entries.map(({ player }) => player))).toEqual(new Set(['ann', 'Bob']));
  });

  describe('players', () => {
    test('settings change key by key, and belong to one player', async () => {
      await storage.changeSettings('ann', { theme: 'light', calm: false, keys: { fire: ['x', '\0'] }, mouse: true });
      await open().changeSettings('ann', { theme: 'dark', mouse: null });
      expect((await storage.profile('ann')).settings).toEqual({
        theme: 'dark',
        calm: false,
        keys: { fire: ['x', '\0'] },
      });
      expect(await storage.profile('bob')).toEqual({ name: null, settings: {} });
    });

    test.each([
      ["x'); drop--", "x'); drop--"],
      ['"$1" ? \\ %s', '"$1" ? \\ %s'],
      ['\x1b[2J\x1b]0;title\x07red\0\r\n', 'red'],
      ['猫の達人🐈', '猫の達人🐈'],
      ['\ud83d\u202eabc', 'abc'],
    ])('the name %j is kept as %j, and as a seed it is harmless', async (typed, kept) => {
      expect(await storage.rename('ann', typed)).toBe('renamed');
      await record('ann', 5, { seed: typed });
      const [entry] = await storage.top(tableOf(), 1);
      expect(entry.name).toBe(kept);
      expect(entry.seed).not.toMatch(/\p{C}/u);
      expect((await storage.replay(entry.id)).seed).toBe(typed);
    });

    test('a removed name leaves the tables and does not come back in another spelling', async () => {
      await storage.rename('ann', 'Rude Word');
      await record('ann', 5);
      expect(await storage.removeName('rude word')).toBe(1);
      expect(await storage.top(tableOf(), 5)).toMatchObject([{ player: 'ann', name: null }]);
      expect(await storage.rename('ann', 'Rude Word')).toBe('refused');
      expect(await storage.rename('bob', 'ＲＵＤＥ_wörd')).toBe('refused');
      expect(await storage.rename('ann', 'Ann')).toBe('renamed');
      expect(await storage.removeName('nobody')).toBe(0);
    });

    test('a ban hides a player from everyone until it is lifted', async () => {
      await record('ann', 9);
      expect(await storage.setBanStatus('ann', 'banned')).toBe(true);
      expect([await storage.banStatus('ann'), await storage.banStatus('bob')]).toEqual(['banned', 'welcome']);
      expect((await record('bob', 5)).allTime.overall).toBe(1);
      expect(await storage.highlights(5)).toMatchObject([{ player: 'bob' }]);
      await storage.setBanStatus('ann', 'welcome');
      expect(scoresOf(await storage.top(tableOf(), 5))).toEqual([9, 5]);
    });
  });

  describe('saves', () => {
    test('there is one for each match, newest first', async () => {
      void storage.save('ann', 'c', unfinished(1));
      clock.advance(1);
      void storage.save('ann', 'b', unfinished(2, { game: golf }));
      clock.advance(1);
      void storage.save('ann', 'c', unfinished(3));
      expect(await storage.saves('ann')).toEqual([
        { id: 'c', title: 'Darts', at: clock.date(), replay: unfinished(3) },
        { id: 'b', title: 'Golf', at: clock.date() - 1, replay: unfinished(2, { game: golf }) },
      ]);
      expect(await storage.saves('bob')).toEqual([]);
      await storage.discard('bob', 'b');
      await storage.discard('ann', 'c');
      expect(await storage.saves('ann')).toMatchObject([{ id: 'b' }]);
    });

    test('a new game destroys no save, until its mode has more than five', async () => {
      await storage.save('ann', 'golf', unfinished(1, { game: golf }));
      for (const id of 'abcdefg') {
        clock.advance(1);
        await storage.save('ann', id, unfinished(1));
      }
      expect((await storage.saves('ann')).map(({ id }) => id)).toEqual([...'gfedc', 'golf']);
    });

    test('a seed that the coach has shown stays marked for that player', async () => {
      await storage.record('ann', 'a', played(5, { seed: 's', aid: 'coach' }));
      expect(await storage.record('ann', 'b', played(5, { seed: 's' }))).toMatchObject({
        entry: { aids: ['coach'] },
        allTime: null,
      });
      expect(await storage.record('ann', 'c', played(5, { seed: 't' }))).toMatchObject({ entry: { aids: [] } });
      expect(await storage.record('bob', 'd', played(5, { seed: 's' }))).toMatchObject({ entry: { aids: [] } });
    });

    test("finishing removes the game's own save and no other", async () => {
      await storage.save('ann', 'here', unfinished(1));
      await storage.record('ann', 'elsewhere', played(2));
      expect(await storage.saves('ann')).toHaveLength(1);
      await storage.record('ann', 'here', played(1));
      await storage.save('ann', 'here', played(1));
      expect(await storage.saves('ann')).toEqual([]);
    });

    test('a save dated in the future does not block later ones', async () => {
      await storage.save('ann', 'same', unfinished(1));
      clock = new TestClock(clock.date() - DAY);
      await open().save('ann', 'same', unfinished(2));
      expect(await storage.saves('ann')).toMatchObject([{ replay: unfinished(2) }]);
    });

    test('a version without the game hides its save, keeps it, and still shows its scores', async () => {
      await storage.save('ann', 'a', unfinished(1));
      await record('ann', 7);
      const other = open([golf]);
      expect(await other.saves('ann')).toEqual([]);
      expect(await other.recent('ann', 1)).toMatchObject([{ title: 'toy/darts', score: { text: '7' } }]);
      expect(await storage.saves('ann')).toHaveLength(1);
    });
  });

  describe('results', () => {
    test('the score is what the replay yields, not what it claims', async () => {
      const { entry } = await storage.record('ann', 'a', { ...played(7), outcome: { won: false, score: 9999 } });
      expect(entry).toMatchObject({ title: 'Darts', won: true, score: { value: 7, text: '7 points' } });
      expect(verifyReplay(await storage.replay(entry.id), games).store.getState().outcome.score).toBe(7);
      expect(await storage.replay('no such entry')).toBeNull();
    });

    test('a game that does not play to its end is refused, and holds up nothing', async () => {
      const events = [];
      storage.subscribe((event) => events.push(event));
      expect(await storage.record('ann', 'a', { ...unfinished(7), outcome: { won: true, score: 7 } })).toBeNull();
      expect(await record('ann', 1)).not.toBeNull();
      expect(events).toEqual([
        { type: 'refused', message: 'Not everything was saved: a game that is not over has no result.' },
      ]);
    });

    test('recording twice counts once, but two endings of one save both count', async () => {
      const other = openStorage({ location, workerUrl: programs.path('worker'), clock });
      onTestFinished(() => other.close());
      await other.health();
      const [first, again] = await Promise.all([other, storage].map((each) => each.record('ann', 'a', played(7))));
      expect(again).toEqual(first);
      await storage.record('ann', 'a', played(8));
      expect(scoresOf(await storage.recent('ann', 9))).toEqual([8, 7]);
      expect(await storage.tables()).toMatchObject([{ games: 2 }]);
    });

    test.each([
      [darts, [1, 1, 3, 2], [9, 9, 5, 0]],
      [golf, [1, 2, 1, 4], [0, 5, 9, 9]],
    ])('$title ranks its own way, and a tie is no new best', async (game, places, order) => {
      for (const [index, score] of [5, 9, 0, 9].entries()) {
        const { allTime, newBest } = await record('ann', score, { game });
        expect([allTime.own, newBest]).toEqual([places[index], places[index] === 1]);
      }
      expect(scoresOf(await storage.top(tableOf(game), 9, 'ann'))).toEqual(order);
      expect(await storage.history('ann', tableOf(game), 3)).toEqual([9, 0, 9]);
    });

    test("everyone's table has each player once, and the earlier of a tie first", async () => {
      await record('cy', 5);
      await record('ann', 9);
      await record('ann', 8);
      expect((await record('bob', 5)).allTime).toMatchObject({ own: 1, overall: 3 });
      await record('cy', 5);
      expect((await storage.top(tableOf(), 9)).map(({ player }) => player)).toEqual(['ann', 'cy', 'bob']);
      expect(scoresOf(await storage.top(tableOf(), 2))).toEqual([9, 5]);
    });

    test('aided and scoreless games are kept but unranked, and aided ones count as progress', async () => {
      await record('ann', 3);
      expect(await record('ann', 50, { aid: 'coach' })).toMatchObject({ allTime: null, newBest: false });
      await record('ann', 4, { aid: 'undo', level: 2 });
      expect(await record('ann', 60, { end: GIVE_UP, level: 3 })).toMatchObject({ allTime: null, newBest: false });
      expect((await storage.recent('ann', 9)).map(({ aids }) => aids)).toEqual([[], ['undo'], ['coach'], []]);
      expect(scoresOf(await storage.top(tableOf(), 9, 'ann'))).toEqual([3]);
      expect(await storage.bests('ann', darts.id)).toMatchObject([
        { table: 'level 1', score: { value: 50 }, unaided: { value: 3 } },
        { table: 'level 2', score: { value: 4 }, unaided: null },
      ]);
    });

    test("a challenge ranks in its day's table only on that day or just after", async () => {
      const seed = `daily-${TODAY}`;
      await record('ann', 50);
      expect((await record('ann', 9, { seed: 'daily-2026-03-15' })).daily).toBeNull();
      expect(await record('ann', 1, { seed })).toMatchObject({ allTime: { own: 3 }, daily: { own: 1, overall: 1 } });
      clock.advance(13 * HOUR);
      await record('bob', 2, { seed });
      clock.advance(3 * HOUR);
      expect(await record('cat', 3, { seed })).toMatchObject({ allTime: { own: 1 }, daily: null });
      expect(await storage.tables({ day: TODAY })).toEqual([
        { ...tableOf(darts, 1, TODAY), title: 'Darts', tableName: 'level 1', games: 2 },
      ]);
      expect(scoresOf(await storage.top(tableOf(darts, 1, TODAY), 9))).toEqual([2, 1]);
    });

    test('challenges come latest day first, and a player knows their place in a table', async () => {
      await record('ann', 5, { seed: `daily-${TODAY}` });
      clock.advance(DAY);
      const { entry } = await record('ann', 7, { seed: 'daily-2026-03-15' });
      await record('bob', 3, { seed: 'daily-2026-03-15' });
      expect((await storage.challenges('ann', 10)).map(({ day }) => day)).toEqual(['2026-03-15', TODAY]);
      expect(await storage.challenges('ann', 1)).toMatchObject([{ day: '2026-03-15', games: 1 }]);
      const leaders = (await storage.top(entry, 10)).map(({ player }) => player);
      expect(await Promise.all([...leaders, 'cat'].map((player) => storage.place(entry, player)))).toEqual([
        1,
        2,
        null,
      ]);
    });

    test('tables come in the order of the games, then of their numbers; highlights by popularity', async () => {
      await record('ann', 1, { game: golf });
      await record('bob', 2, { game: golf });
      await record('ann', 3, { level: 10 });
      await record('ann', 4, { level: 2 });
      const names = (tables) => tables.map(({ title, table, games }) => `${title}, ${table}: ${games}`);
      expect(names(await storage.tables())).toEqual(['Darts, level 2: 1', 'Darts, level 10: 1', 'Golf, level 1: 2']);
      expect(names(await storage.tables({ player: 'bob' }))).toEqual(['Golf, level 1: 1']);
      expect(scoresOf(await storage.highlights(2))).toEqual([1, 4]);
    });

    test('stats count games, wins and streaks', async () => {
      for (const options of [{}, {}, { aid: 'coach', seed: 'another' }, {}]) await record('ann', 1, options);
      clock.advance(DAY);
      await record('ann', 2, { end: LOSE });
      clock.advance(2 * DAY);
      await record('ann', 1);
      clock.advance(DAY);
      expect(await storage.stats('ann')).toMatchObject({
        ...{ games: 6, wins: 4, dayStreak: { current: 1, longest: 2 } },
        byGame: [{ title: 'Darts', winStreak: { current: 1, longest: 3 }, bests: [{ score: { text: '2 points' } }] }],
      });
      clock.advance(DAY);
      expect((await storage.stats('ann')).dayStreak).toEqual({ current: 0, longest: 2 });
    });

    test('closing waits for the writes in hand', async () => {
      for (let score = 0; score < 20; score++) void record(`player ${score % 7}`, score);
      expect(await storage.close()).toBe(0);
      expect(await open().tables()).toMatchObject([{ games: 20 }]);
    });

    test('two processes that create the database and write as one player lose nothing', async () => {
      const writers = ['left', 'right'].map((name) => programs.writer(location, name, 60));
      for (const writer of writers) writer.go();
      const ends = await Promise.all(writers.map(({ ended }) => ended));
      expect(ends).toMatchObject([
        { code: 0, stderr: '' },
        { code: 0, stderr: '' },
      ]);
      const stored = (await storage.top(tableOf(), 999, 'local')).map(({ id }) => id);
      expect(stored.sort()).toEqual(ends.flatMap(({ acknowledged }) => acknowledged).sort());
      expect(await storage.stats('local')).toMatchObject({ games: 120, byGame: [{ winStreak: { current: 120 } }] });
    });
  });
}
