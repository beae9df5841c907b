import { describe, expect, test } from 'vitest';
import { Match } from '../../source/kit/rules/match.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { freshStorage } from './fresh-storage.js';
import { darts, maze, played, WIN } from './toy-games.js';

/** A game at 60 steps a second, of so many seconds of one command and then whatever follows. */
function game(seconds, { command = 1, rest = [], seed = 'seed' } = {}) {
  const match = new Match(darts, seed, { level: 1 });
  match.playAll([...Array(seconds * 60).fill(command), ...rest]);
  return replayOf(match);
}
const won = (seconds, options) => game(seconds, { ...options, rest: [WIN] });

/** Which games from players' devices rank. */
export function witnessContract(freshLocation) {
  async function started() {
    const { storage, clock } = await freshStorage(freshLocation);
    await storage.witness('ann', 'id', game(0));
    const later = (seconds, call, replay, id = 'id') => {
      clock.advance(seconds * 1000);
      return storage[call]('ann', id, replay, 'device');
    };
    return {
      storage,
      later,
      aidsAfter: async (...args) => (await later(args[0], 'record', ...args.slice(1))).entry.aids,
    };
  }

  describe('a game from a device', () => {
    test('ranks once, if its start was seen and it took its time, however long it was offline', async () => {
      const { storage, aidsAfter } = await started();
      expect([await aidsAfter(60, won(60)), await aidsAfter(5, won(60))]).toEqual([[], []]);
      expect(await aidsAfter(600, won(60, { command: 2 }))).toEqual(['unseen']);
      expect(await storage.tables()).toMatchObject([{ games: 1 }]);
    });

    test.each([
      ['whose start was not seen', 60, won(60), 'other'],
      ['with another seed than it started with', 60, won(60, { seed: 'lucky' }), 'id'],
      ['that was played faster than time', 45, won(60), 'id'],
      ['of a few seconds that came at once', 0, won(4), 'id'],
    ])('%s is kept, but in no table', async (_what, seconds, replay, id) => {
      const { storage, aidsAfter } = await started();
      expect(await aidsAfter(seconds, replay, id)).toEqual(['unseen']);
      expect([await storage.tables(), (await storage.recent('ann', 5)).length]).toEqual([[], 1]);
    });

    test.each([
      ['longer', won(60, { command: 2 })],
      ['shorter', won(20)],
    ])('that was rewound to a %s log does not rank', async (_what, replay) => {
      const { later, aidsAfter } = await started();
      await later(30, 'save', game(30));
      expect(await aidsAfter(600, replay)).toEqual(['unseen']);
    });

    test('cannot gain time save by save, nor lose its mark by being continued', async () => {
      const { storage, later, aidsAfter } = await started();
      for (let save = 1; save <= 6; save++) await later(3, 'save', game(save * 6));
      expect(await storage.saves('ann')).toMatchObject([{ replay: { aids: ['unseen'] } }]);
      await later(1, 'save', game(1), 'offline');
      expect(await aidsAfter(600, won(2), 'offline')).toEqual(['unseen']);
    });

    test('may go on from a save made over SSH, and a late older save undoes nothing', async () => {
      const { storage, later, aidsAfter } = await started();
      await storage.save('ann', 'ssh', game(30));
      expect([await later(3, 'save', game(33), 'ssh'), await later(0, 'save', game(31), 'ssh')]).toEqual([true, false]);
      expect(await aidsAfter(7, won(40), 'ssh')).toEqual([]);
    });

    test('still ranks if its browser is paired before it has been saved', async () => {
      const { storage, clock } = await freshStorage(freshLocation);
      const browser = await storage.playerOf('token');
      await storage.witness(browser, 'id', game(0));
      await storage.join('token', await storage.issueCode('SHA256:ann'));
      clock.advance(2000);
      expect((await storage.record(browser, 'id', won(2), 'device')).entry).toMatchObject({
        player: 'SHA256:ann',
        aids: [],
      });
    });

    test('that is unseen renames no table', async () => {
      const { storage, later } = await started();
      await storage.record('bob', 'id', played(1, { game: maze }));
      await later(9, 'record', played(2, { game: maze, title: 'Rude' }), 'other');
      expect(await storage.tables()).toMatchObject([{ tableName: 'Maze 1' }]);
    });
  });

  test('a player cannot have settings without end', async () => {
    const { storage } = await freshStorage(freshLocation);
    const names = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`name ${at}`, 1]));
    expect([await storage.changeSettings('ann', names(501)), await storage.changeSettings('ann', names(2))]).toEqual([
      false,
      true,
    ]);
    expect((await storage.profile('ann')).settings).toEqual(names(2));
  });
}
