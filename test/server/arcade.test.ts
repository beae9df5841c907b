import { describe, expect, test } from 'vitest';
import { dailyStart } from '../../source/games/cats/starts.js';
import { dailySeed, dayAt } from '../../source/kit/rules/seed.js';
import { lineOf, matchOf } from '../games/cats/engine/positions.js';
import { KEYS, QUICK_WIN, remote, sit, startArcade } from './test-arcade.js';
import { connect, makeKey } from './test-client.js';

const FLY = 'comets --mode arcade --seed a';
const snapshotOf = (arcade, name) => arcade.matchOf(name)?.store.getState().snapshot;
const win = (arcade, login) => remote(arcade, QUICK_WIN.command, { input: QUICK_WIN.input, ...login });
const scores = async (arcade, login) => JSON.parse((await remote(arcade, 'scores --json', login)).stdout);
const leaders = ({ leaderboards }) => leaderboards.flatMap(({ entries }) => entries.map(({ name }) => name));

describe('two players', () => {
  test('have their own size, colours, glyphs, keyboard and settings', async () => {
    const arcade = await startArcade();
    const ada = await sit(arcade, {
      key: makeKey(),
      command: FLY,
      cols: 120,
      rows: 40,
      term: 'xterm-kitty',
      kitty: true,
    });
    const bob = await sit(arcade, { key: makeKey(), command: FLY, env: { NO_COLOR: '1', LANG: 'C' } });
    await Promise.all([ada.sees(/auto-fire:? off/), bob.sees(/auto-fire:? off/)]);
    ada.type('f');
    await ada.sees(/auto-fire:? on/);
    bob.type('m');
    await bob.sees(/auto-fire:? off {2}M mouse:? (?!off)\w/);
    expect(ada.picture()).toMatch(/mouse:? off/);

    expect([ada, bob].map(({ picture }) => picture().split('\n').at(-1))).toEqual([
      expect.stringContaining('Esc'),
      expect.stringContaining('Esc'),
    ]);
    const sent = ({ session: { stdout } }) => ({
      colour: stdout.includes('38;2;'),
      braille: /[⠁-⣿]/.test(stdout),
      releases: stdout.includes('\x1b[>31u'),
      mouse: stdout.includes('\x1b[?1003h'),
    });
    await expect.poll(() => sent(ada)).toEqual({ colour: true, braille: true, releases: true, mouse: false });
    await expect.poll(() => sent(bob)).toEqual({ colour: false, braille: false, releases: false, mouse: true });
  });

  test("a throw in one's game ends that connection alone, with the terminal restored", async () => {
    const arcade = await startArcade();
    const ada = await sit(arcade, { key: makeKey(), command: FLY });
    const bob = await sit(arcade, { key: makeKey(), username: 'bob', command: FLY });
    await expect.poll(() => snapshotOf(arcade, 'ada') && snapshotOf(arcade, 'bob')).toBeTruthy();
    arcade.matchOf('ada').play = () => JSON.parse('a secret');
    ada.type(' ');
    expect(await ada.ended).toBe(1);
    expect(ada.scrollback()).toBe('Sorry, something went wrong on the server. Please connect again.');
    expect(ada.modes()).toEqual(ada.freshModes);
    expect(arcade.events).toContainEqual(
      expect.objectContaining({ event: 'crash', error: expect.stringContaining('secret') }),
    );
    bob.type(' ');
    await expect.poll(() => snapshotOf(arcade, 'bob').tick).toBeGreaterThan(10);
    expect(arcade.presence('ada')).toBeUndefined();
  });
});

test('a resize, a release and the mouse reach the game', async () => {
  const arcade = await startArcade();
  const ada = await sit(arcade, { key: makeKey(), command: FLY, kitty: true });
  await ada.sees('Ready?');
  ada.resize(40, 10);
  await ada.sees('40×10');
  ada.resize(100, 30);
  await ada.sees('Ready?');
  const ship = () => snapshotOf(arcade, 'ada');
  ada.type('\x1b[1;1:1A');
  // Longer than a tap would last on a terminal without releases.
  await expect.poll(() => ship()?.tick > 45 && ship().ship.thrusting).toBe(true);
  ada.type('\x1b[1;1:3A');
  await expect.poll(() => ship().ship.thrusting).toBe(false);
  ada.type('m');
  await ada.session.sees('\x1b[?1003h');
  ada.type('\x1b[<0;30;10M');
  await expect.poll(() => ship().arcade.shotsFired).toBeGreaterThan(0);
});

describe('a key', () => {
  test('keeps its first name, its settings and the game that a dropped connection left', async () => {
    const [arcade, key] = [await startArcade(), makeKey()];
    const first = await sit(arcade, { key, command: FLY });
    await first.sees('Ready?');
    first.type('f ');
    await expect.poll(() => snapshotOf(arcade, 'ada')?.tick).toBeGreaterThan(20);
    const match = arcade.matchOf('ada');
    first.client.socket.destroy();
    await expect.poll(() => arcade.stats.visits).toBe(0);

    const second = await sit(arcade, { key, username: 'other' });
    await second.choose('Continue');
    await second.sees(/Paused[\s\S]*auto-fire:? on/);
    expect(snapshotOf(arcade, 'ada')).toEqual(match.store.getState().snapshot);

    const stranger = await sit(arcade, { key: makeKey(), username: 'ada', command: FLY });
    await stranger.sees(/auto-fire:? off/);
  });

  test('is on the leaderboard, with a replay, until it is banned', async () => {
    const [arcade, key] = [await startArcade(), makeKey()];
    expect(await win(arcade, { key })).toMatchObject({ code: 0, stdout: expect.stringContaining("You've won!") });
    expect(leaders(await scores(arcade))).toEqual(['ada']);
    expect(arcade.events).toContainEqual(
      expect.objectContaining({ event: 'player', name: 'ada', fingerprint: key.fingerprint }),
    );
    await arcade.storage.setBanStatus(key.fingerprint, 'banned');
    await expect(connect(arcade, { key })).rejects.toThrow('banned');
    expect(leaders(await scores(arcade))).toEqual([]);
  });

  test('can give a puzzle by its code, but never by a file', async () => {
    const arcade = await startArcade();
    const { deal } = matchOf('puzzle', { level: 'boxes-1' }).setup;
    expect((await remote(arcade, `cats --plain --puzzle ${deal}`, { input: 'quit\n' })).stdout).toContain(
      'A box is on',
    );
    expect((await remote(arcade, 'cats --plain --puzzle package.json')).stderr).toContain('--puzzle takes a code here');
  });

  test("is on today's leaderboard once it has solved the daily puzzle", async () => {
    const [arcade, day] = [await startArcade(), dayAt(Date.now())];
    const line = lineOf(matchOf('puzzle', dailyStart(day, 'medium').setup, dailySeed(day)));
    await remote(arcade, `cats --plain --mode puzzle --seed ${dailySeed(day)}`, {
      key: makeKey(),
      input: `${line.join('\n')}\n`,
    });
    expect(await arcade.storage.tables({ day })).toMatchObject([{ game: 'cats/puzzle', games: 1 }]);
  });

  test('is not given a name that was removed', async () => {
    const arcade = await startArcade();
    await arcade.storage.removeName('Rude');
    expect((await scores(arcade, { key: makeKey(), username: 'r.u.d.e' })).name).toBeNull();
  });
});

test('guests share nothing, keep nothing, and are told so', async () => {
  const arcade = await startArcade();
  const first = await sit(arcade, { command: FLY });
  await first.sees('Ready?');
  first.type('f ');
  await expect.poll(() => snapshotOf(arcade, 'guest 1')?.tick).toBeGreaterThan(5);
  first.type(KEYS.escape);
  await first.sees('Continue');

  const second = await sit(arcade, { command: FLY });
  await second.sees(/auto-fire:? off/);
  second.type(`${KEYS.escape}\x03`);
  expect(await second.ended).toBe(0);
  expect(second.session.stdout).not.toContain('Continue');
  expect(second.scrollback()).toContain('You were a guest');

  expect((await win(arcade)).stdout).toContain("You've won!");
  expect(await arcade.storage.tables()).toEqual([]);
  expect(await arcade.storage.saves('guest:1')).toEqual([]);
});

describe('a remote command', () => {
  test.each([
    'check comets.txt',
    'replay comets.txt',
    'comets --layout comets.txt --script -',
    'comets --script - --record out.json',
    'scores --all',
    'scores --data .',
    'scores --database postgres://127.0.0.1/x',
    '--kiosk scores',
    'serve',
    'players',
    'ban SHA256:x',
    'unban SHA256:x',
    'remove-name ada',
  ])('cannot be %s', async (command) => {
    const ended = await remote(await startArcade(), command);
    expect(ended).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/unknown (command|option)|reads no file/),
    });
  });

  test('works without a terminal, or says how to get one', async () => {
    const arcade = await startArcade();
    expect(JSON.parse((await remote(arcade, 'odds 1 1 5 --json')).stdout).best).toBe(9);
    expect((await remote(arcade, 'comets --script "U*3 F*2"')).stdout.trim().split('\n')).toHaveLength(5);
    expect(await remote(arcade, 'comets')).toMatchObject({ code: 2, stderr: expect.stringContaining('ssh -t') });
    expect((await remote(arcade, '--help')).stdout).not.toMatch(/serve|--data|--kiosk|<file>/);
  });
});

test('shutting down saves the game, restores the terminal and says why', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  const ada = await sit(arcade, { key, command: FLY });
  await ada.sees('Ready?');
  ada.type(' ');
  await expect.poll(() => snapshotOf(arcade, 'ada')?.tick).toBeGreaterThan(5);
  const match = arcade.matchOf('ada');
  await Promise.all([arcade.close(), ada.ended]);
  expect(ada.scrollback()).toBe('The arcade is shutting down. Please come back soon.');
  expect(ada.modes()).toEqual(ada.freshModes);
  const [save] = await arcade.storage.saves(key.fingerprint);
  expect(save.replay.steps).toBe(match.store.getState().steps);
});

test('a rationed player gets fewer frames, and every tick', async () => {
  const arcade = await startArcade({ budget: { gap: 600_000 } });
  const ada = await sit(arcade, { key: makeKey(), command: `${FLY} --autopilot` });
  await expect.poll(() => snapshotOf(arcade, 'ada')?.tick).toBeGreaterThan(30);
  expect(ada.session.stdout.split('\x1b[?2026l')).toHaveLength(2);
});
