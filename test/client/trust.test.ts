import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUE, GAMES } from '../../source/games/catalogue.js';
import { dailyStart, levelStart } from '../../source/games/cats/starts.js';
import { modeNamed } from '../../source/kit/game/catalogue.js';
import { Match } from '../../source/kit/rules/match.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { DAY_MS, dayAt } from '../../source/kit/rules/seed.js';
import { finish } from '../../source/kit/rules/work.js';
import { QUICK_WIN, remote, sit, startArcade } from '../server/test-arcade.js';
import { makeKey } from '../server/test-client.js';
import { keepOf, rawClient, uploadOf } from './raw-client.js';

const FILES = { folder: null, packaged: (name) => readFileSync(name) };
const rulesOf = (id) => GAMES.findLast((game) => game.id === id);
const start = () => startArcade({ web: {} });
const dealt = ({ game, seed, setup }) => ({ game, seed, setup: finish(game.deal(seed, setup)) });

function twoCats(moves) {
  const match = new Match(rulesOf('cats/classic'), 'a', { cats: 2, size: 3, walk: false });
  match.playAll(Array(moves).fill(5));
  return replayOf(match);
}

async function record(client, replay) {
  for (const message of uploadOf(replay)) client.say(message);
  return client.ask(keepOf('record', replay));
}

test('a result is what its log yields, and an unfinished log yields none', async () => {
  const eve = await rawClient(await start());
  expect(await record(eve, twoCats(3))).toBeNull();
  expect((await record(eve, twoCats(12))).entry).toMatchObject({ score: { value: 12 }, aids: [] });
});

test("a client reads and writes only as itself, and is told no other player's id", async () => {
  const [arcade, key] = [await start(), makeKey()];
  await remote(arcade, QUICK_WIN.command, { key, input: QUICK_WIN.input });
  const eve = await rawClient(arcade);
  await eve.call('rename', key.fingerprint, 'Mallory');
  expect(await eve.call('recent', key.fingerprint, 5)).toEqual([]);
  const [table] = await eve.call('tables');
  expect(await eve.call('top', table, 5)).toMatchObject([{ name: 'ada' }]);
  expect(eve.lines.join()).not.toContain(key.fingerprint);
  expect((await arcade.storage.profile(eve.player)).name).toBe('Mallory');
  eve.say({ type: 'call', serial: 9, call: 'setBanStatus', args: [key.fingerprint, 'banned'] });
  expect((await eve.farewell).sentence).toContain('made no sense');
});

test('it is told no private code and no address, and cannot follow a private game by guessing its id', async () => {
  const [arcade, key] = [await start(), makeKey()];
  await arcade.storage.changeSettings(key.fingerprint, { watchable: false });
  await sit(arcade, { key, command: 'comets --mode melee --private' });
  await expect.poll(() => arcade.lobby.directory.rooms.all()[0]?.listing.match).toBeTruthy();
  const [{ code, listing }] = arcade.lobby.directory.rooms.all();
  const eve = await rawClient(arcade);
  eve.say({ type: 'follow', serial: 1, match: listing.match });
  eve.say({ type: 'enter', stay: 1, wish: { id: listing.id } });
  await Promise.all([eve.hears('missing'), eve.hears('ended')]);
  expect(eve.lines.join()).not.toMatch(new RegExp(`${code}|127\\.0\\.0\\.1|"steps"`));
});

test('a game stops coming when its player turns watching off', async () => {
  const arcade = await start();
  const [ada, eve] = [await rawClient(arcade), await rawClient(arcade)];
  for (const message of uploadOf(twoCats(2))) ada.say(message);
  const shown = () => arcade.lobby.directory.people.get(ada.id);
  await expect.poll(() => shown().watchable && shown().match).toBeTruthy();
  eve.say({ type: 'follow', serial: 1, match: shown().match.id });
  await eve.hears('match');
  await ada.call('changeSettings', '', { watchable: false });
  await eve.hears('missing');
});

test("tomorrow's challenge cannot be started today", async () => {
  const eve = await rawClient(await start());
  const match = new Match(rulesOf('cats/clowder'), `daily-${dayAt(Date.now() + 2 * DAY_MS)}`, {
    cats: 2,
    size: 3,
    walk: false,
  });
  while (match.play(5));
  expect((await record(eve, replayOf(match))).entry.aids).toEqual(['unseen']);
});

test('a bot cannot take a removed name, and a paired browser cannot pair others', async () => {
  const [arcade, key] = [await start(), makeKey()];
  await arcade.storage.removeName('Rude');
  const eve = await rawClient(arcade, { code: (await remote(arcade, 'pair', { key })).stdout.trim() });
  const plan = { game: 'cats/duel', rules: rulesOf('cats/duel').rules, setup: {}, isPublic: false };
  eve.say({ type: 'enter', stay: 1, wish: { plan }, bot: 'r\u200bude' });
  expect((await eve.hears('ended')).sentence).toContain('name cannot');
  expect([eve.player, arcade.lobby.roomsHere]).toEqual([key.fingerprint, 0]);
  eve.say({ type: 'call', serial: 1, call: 'issueCode', args: [''] });
  expect((await eve.farewell).sentence).toContain('made no sense');
});

test('a public room takes no seed', async () => {
  const eve = await rawClient(await start());
  const plan = { game: 'cats/duel', rules: rulesOf('cats/duel').rules, setup: {}, isPublic: true, seed: 'known' };
  eve.say({ type: 'enter', stay: 1, wish: { plan } });
  expect((await eve.farewell).sentence).toContain('made no sense');
});

test('only a deal, a par and a layout that a visitor could be given are offered', () => {
  const isOffered = ({ game, seed, setup }) => {
    const answer = modeNamed(CATALOGUE, game.id).isOffered(seed, game.parseSetup(setup), FILES);
    return typeof answer === 'boolean' ? answer : finish(answer);
  };
  const asked = (id, options) => {
    const mode = modeNamed(CATALOGUE, id);
    return { game: mode.game, seed: 'a', ...mode.choose(options, FILES) };
  };
  const changed = (game, change) => ({ ...game, setup: { ...game.setup, ...change } });
  const [first, chapter, daily] = [levelStart(1), levelStart('fences-1'), dailyStart('2026-03-14', 'easy')].map(dealt);
  const coded = dealt(asked('cats/puzzle', { puzzle: chapter.setup.deal }));
  const [layout, level] = [asked('comets/classic', {}), asked('comets/classic', { level: '2' })];
  const mediums = ['2026-03-14', '2027-03-14'].map((day) => dealt(dailyStart(day, 'medium')));
  const genuine = [...mediums, first, chapter, daily, coded, dealt(asked('cats/puzzle', {})), layout, level];
  expect(genuine.map(isOffered)).toEqual(genuine.map(() => true));
  const forged = [
    changed(daily, { deal: first.setup.deal, par: first.setup.par }),
    changed(chapter, { par: chapter.setup.par + 1 }),
    changed(coded, { origin: { kind: 'written', title: 'Rude' } }),
    changed(layout, { source: 'rude.txt' }),
    changed(level, { comets: level.setup.comets.slice(0, 1).map((comet) => ({ ...comet, x: 1 })) }),
  ];
  expect(forged.map(isOffered)).toEqual(forged.map(() => false));
});

test("a made-up deal does not rank, and nobody is shown that or today's puzzle", async () => {
  const arcade = await start();
  const [easiest, today] = [levelStart(1), dailyStart(dayAt(Date.now()), 'easy')].map(dealt);
  const solved = async ({ game, seed, setup }) => {
    const match = new Match(game, seed, setup);
    const [player] = Object.values(modeNamed(CATALOGUE, game.id).players(seed, setup));
    while (!match.store.getState().outcome) match.play(await player.choose(match.store.getState().snapshot, 0));
    return replayOf(match);
  };
  const forged = { ...today, setup: { ...today.setup, deal: easiest.setup.deal, par: easiest.setup.par } };
  const results = [];
  for (const game of [forged, today, easiest]) {
    const eve = await rawClient(arcade);
    const { entry } = await record(eve, await solved(game));
    results.push([entry.aids, arcade.lobby.directory.people.get(eve.id).match !== null]);
  }
  expect(results).toEqual([
    [['unseen'], false],
    [[], false],
    [[], true],
  ]);
});
