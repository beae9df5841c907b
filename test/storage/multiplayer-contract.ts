import { describe, expect, onTestFinished, test } from 'vitest';
import { prune } from '../../source/arcade/storage/prune.js';
import { DAY_MS } from '../../source/kit/rules/seed.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { freshStorage } from './fresh-storage.js';
import { ann, barge, bob, bot, brawl, cy, guest, round, STEPS } from './toy-rooms.js';

const [ANN, BOB] = ['SHA256:ann', 'SHA256:bob'];
const PEOPLE = { game: brawl.id, league: 'people' };
const PROGRAMS = { game: brawl.id, league: 'programs' };
const PAIRS = { game: barge.id, table: 'Barge', size: 2 };
const program = (name) => ({ kind: 'program', name });

/** By seat and time: + for a rating that rose, - for one that fell, and a dot for the unrated. */
const moves = ({ participants }) =>
  [...participants]
    .sort((a, b) => a.seat - b.seat || a.since - b.since)
    .map(({ rating }) => (rating ? (rating.after > rating.before ? '+' : '-') : '.'))
    .join('');

/** What a storage does with matches for several, on any database. */
export function sharedContract(freshLocation) {
  const fresh = () => freshStorage(freshLocation);

  describe('shared matches', () => {
    test("one is in each person's games at once, with its replay", async () => {
      const { storage } = await fresh();
      const match = round('a', [ann(3), bob(9), guest(5), bot(1)]);
      const recording = storage.recordShared(match);
      const [entry] = await storage.recent(ANN, 9);
      expect(entry).toMatchObject({ won: false, score: { value: 3 }, shared: { place: 3, of: 4 } });
      expect(await storage.stats(BOB)).toMatchObject({ games: 1, wins: 1 });
      const { id, participants } = await recording;
      expect(participants.map(({ name, kind }) => name ?? kind)).toEqual(['bob', 'guest 1', 'ann', 'fair']);
      expect([await storage.replay(id), await storage.replay(entry.id)]).toEqual([match.replay, match.replay]);
      expect(await storage.tables()).toEqual([]);
    });

    test('a second server answers the same, counts nothing, and need not play it', async () => {
      const { storage, clock, location } = await fresh();
      const match = round('a', [ann(9), bob(1)]);
      const [first, twice] = await Promise.all([storage.recordShared(match), storage.recordShared(match)]);
      const withoutTheRules = inProcessStorage([], clock, location);
      onTestFinished(() => withoutTheRules.close());
      expect([twice, await withoutTheRules.recordShared(match)]).toEqual([first, first]);
      expect(await storage.ladder(PEOPLE, 9)).toMatchObject([{ rounds: 1 }, { rounds: 1 }]);
      expect(await storage.stats(ANN)).toMatchObject({ games: 1 });
    });

    test('who is rated', async () => {
      const { storage } = await fresh();
      const cases = [
        ['two keys', [ann(9), bob(1)], {}, '+-'],
        ['a private room', [ann(9), bob(1)], { isPublic: false }, '..'],
        ['cut short', [ann(9), bob(1)], { cutShort: true }, '..'],
        ['one whom our outage cut off', [ann(9), bob(5), cy(1, { isExcused: true })], {}, '+-.'],
        ['a crew', [ann(9), bob(1)], { game: barge }, '..'],
        ['a leaver', [ann(9), bob(1, { until: 20 })], {}, '+-'],
        ['one who left at once', [ann(9), bob(1, { until: 5 })], {}, '..'],
        ['one who pressed no key', [ann(9), bob(1), cy(0)], {}, '+-.'],
        ['a leaver who comes back', [ann(5), bob(1, { until: 20 }), bob(9, { seat: 1, since: 25 })], {}, '+--'],
        ['a latecomer', [ann(9), bob(1), cy(1, { since: STEPS - 5 })], {}, '+-.'],
        ['bots, guests and browsers', [ann(9), bot(1), guest(1), { player: 'web:1', score: 1 }], {}, '....'],
        ['bots beaten on the way to losing', [ann(5), bob(9), bot(1), bot(1)], {}, '-+..'],
        ['oneself', [ann(9), ann(1)], {}, '..'],
        ['programs and people', [ann(9), bob(1, program('x'))], {}, '..'],
        ["one owner's programs", [ann(9, program('x')), ann(1, program('y'))], {}, '..'],
        ['programs', [ann(5, program('x')), ann(1, program('y')), bob(9, program('x')), cy(1)], {}, '--+.'],
      ];
      for (const [id, stints, options, expected] of cases) {
        expect(moves(await storage.recordShared(round(id, stints, options))), id).toBe(expected);
      }
    });

    test('new keys that give up cannot raise a rating, and one that is beaten to the end can', async () => {
      const { storage } = await fresh();
      const beat = async (name, more) => {
        await storage.recordShared(round(name, [ann(9), { player: `SHA256:${name}`, score: 1, ...more }]));
        return (await storage.ladder(PEOPLE, 1))[0].rating;
      };
      const first = await beat('a', { until: 20 });
      expect([await beat('b', { until: 20 }), await beat('c', { until: 20 })]).toEqual([first, first]);
      expect(await beat('d')).toBeGreaterThan(first);
    });

    test('ladders keep people and programs apart, go on from the last round, and hide the banned', async () => {
      const { storage } = await fresh();
      const first = await storage.recordShared(
        round('a', [ann(9), bob(1), ann(2, program('x')), cy(3, program('Rude'))]),
      );
      const second = await storage.recordShared(round('b', [ann(9), bob(1)]));
      expect(first.participants[0].rating.before).toBe(1000);
      expect(second.participants[0].rating.before).toBe(first.participants[0].rating.after);
      expect(await storage.ladders()).toEqual([PEOPLE, PROGRAMS].map((key) => ({ ...key, title: 'Brawl', rungs: 2 })));
      expect(await storage.rungsOf(PEOPLE, BOB)).toMatchObject([{ place: 2, program: null, rounds: 2 }]);
      await storage.removeName('rude');
      expect(await storage.ladder(PROGRAMS, 9)).toMatchObject([{ program: 'bot' }, { player: ANN, program: 'x' }]);
      await storage.setBanStatus(ANN, 'banned');
      expect(await storage.ladder(PEOPLE, 9)).toMatchObject([{ place: 1, player: BOB }]);
    });

    test('a round that was cut short is a game, but neither a win nor the end of a streak', async () => {
      const { storage } = await fresh();
      await storage.recordShared(round('a', [ann(9), bob(1)]));
      await storage.recordShared(round('b', [ann(1), bob(9)], { cutShort: true }));
      expect(await storage.stats(ANN)).toMatchObject({ games: 2, byGame: [{ winStreak: { current: 1 } }] });
      expect(await storage.stats(BOB)).toMatchObject({ games: 2, wins: 0 });
    });

    test.each([
      ['against oneself', [ann(9), ann(1)]],
      ["against one's own program", [ann(9), ann(1, program('x'))]],
      ['against a rival who never moved', [ann(9), bob(0)]],
      ['against a guest who left at once', [ann(9), { ...guest(1), until: 3 }]],
    ])('a round %s wins nothing', async (_, stints) => {
      const { storage } = await fresh();
      await storage.recordShared(round('a', stints));
      expect(await storage.stats(ANN)).toMatchObject({ games: 1, wins: 0, byGame: [{ winStreak: { longest: 0 } }] });
      expect(await storage.ladders()).toEqual([]);
    });

    test('two who tie for first gain more than the player they beat', async () => {
      const { storage } = await fresh();
      const dee = { player: 'SHA256:dee', name: 'dee', score: 1 };
      const { participants } = await storage.recordShared(round('a', [ann(9), bob(9), cy(5), dee]));
      const [first, tied, third, last] = participants.map(({ rating }) => rating.after);
      expect(first).toBe(tied);
      expect(tied).toBeGreaterThan(third);
      expect(third).toBeGreaterThan(last);
    });

    test("a replay loses a removed name and a banned player's, and gains one that came late", async () => {
      const { storage } = await fresh();
      const stints = [ann(9, { name: 'Rude' }), bob(1), cy(1, { name: 'Anonymous' }), ann(2, program('r.u.d.e'))];
      const { id } = await storage.recordShared(round('a', stints));
      await storage.removeName('rude');
      await storage.setBanStatus(BOB, 'banned');
      await storage.nameNewcomer('SHA256:cy', 'cy');
      const { players } = await storage.replay(id);
      expect(players.map(({ name }) => name)).toEqual(['Anonymous', 'Anonymous', 'cy', 'Anonymous']);
    });

    test("a private room's round is not for strangers who find it in a table of crews", async () => {
      const { storage } = await fresh();
      const sail = async (id, isPublic, ...stints) =>
        storage.replayOwners((await storage.recordShared(round(id, stints, { game: barge, isPublic }))).id);
      expect(await sail('a', false, ann(1), bob(1))).toMatchObject({ isPrivate: true });
      expect(await sail('b', true, ann(1), cy(1))).toMatchObject({ isPrivate: false });
      const { resultIds } = await storage.recordShared(round('c', [ann(1), bob(1)], { game: barge, isPublic: false }));
      expect(await storage.replayOwners(resultIds[ANN])).toMatchObject({ isPrivate: false });
      expect(await storage.replay(resultIds[ANN])).toMatchObject({ game: barge.id });
    });

    test("crews have a table for each size, of each crew's best, which outlasts pruning", async () => {
      const { storage, clock } = await fresh();
      const sail = async (id, ...stints) => (await storage.recordShared(round(id, stints, { game: barge }))).crew;
      await storage.rename(ANN, 'Annie');
      await sail('a', ann(1), bob(1));
      await sail('b', bob(4), ann(4));
      expect(await sail('c', ann(2), bot(1), { ...guest(2), seat: 1, since: 9 })).toEqual({ size: 2, place: 2, of: 2 });
      expect(await sail('d', ann(1), bob(1), bot(1))).toEqual({ size: 3, place: 1, of: 1 });
      expect(await sail('e', ann(9), bob(9, program('x')))).toBeNull();
      clock.advance(DAY_MS);
      expect(await prune(storage, clock.date())).toMatchObject({ sharedMatches: 2 });
      expect((await storage.crewTables()).map(({ size, crews }) => `${size}: ${crews}`)).toEqual(['2: 2', '3: 1']);
      const crews = await storage.crews(PAIRS, 9);
      expect(crews).toMatchObject([
        { score: { value: 8 }, members: [{ player: BOB }, { name: 'Annie' }] },
        { score: { value: 5 }, members: [{ name: 'Annie' }, { name: 'guest 1' }] },
      ]);
      expect((await storage.replay(crews[0].id)).outcome.score).toBe(8);
      await storage.setBanStatus(BOB, 'banned');
      expect(await storage.crews(PAIRS, 9)).toHaveLength(1);
    });

    test('a game against bots at home is kept like any other, and ends its save', async () => {
      const { storage } = await fresh();
      const { replay } = round('a', [bot(9), guest(5), bot(1)]);
      await storage.save('local', 'a', { ...replay, outcome: null });
      expect(await storage.record('local', 'a', replay)).toMatchObject({
        entry: { won: false, score: { value: 5 }, shared: { place: 2, of: 3 } },
        allTime: null,
      });
      expect(await storage.saves('local')).toEqual([]);
    });
  });
}
