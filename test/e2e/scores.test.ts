import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, test } from 'vitest';
import { herded } from '../support/played.js';
import { play, run, scratchFolder } from '../support/program.js';

const game = await herded('clowder', 'e2e');
const CLOWDER = ['cats', '--mode', 'clowder', '--seed', 'e2e', '--data', 'data'];
const win = (cwd, first = '') => run([...CLOWDER, '--plain'], { cwd, input: `${first}${game.log.join('\n')}\n` });

test('with no games, `scores` says so and creates nothing', () => {
  const cwd = scratchFolder();
  expect(run(['scores'], { cwd })).toEqual({ status: 0, stderr: '', stdout: expect.stringContaining('no scores yet') });
  expect(JSON.parse(run(['scores', '--json'], { cwd }).stdout)).toMatchObject({ tables: [], recent: [] });
  expect(readdirSync(cwd)).toEqual([]);
});

test('`scores --json` has the documented shape, with the aided game unranked', () => {
  const cwd = scratchFolder();
  win(cwd);
  win(cwd, 'hint\n');
  const { steps } = game;
  const mode = { game: 'cats/clowder', title: 'Herding Cats: Clowder' };
  const table = { ...mode, setup: '10 cats, 3×3', setupName: '10 cats, 3×3', day: null };
  const entry = {
    ...{ name: null, you: true, score: steps, scoreText: `${steps} turns`, won: true, ranked: true, aids: [] },
    id: expect.stringMatching(/^\w+$/),
    detail: null,
    ...{ seed: 'e2e', steps, at: expect.stringMatching(/^\d{4}-.*Z$/) },
  };
  const streak = { current: expect.any(Number), longest: expect.any(Number) };
  const bests = [{ setup: table.setup, score: steps, withAids: steps }];
  expect(JSON.parse(run(['scores', '--json', '--data', 'data'], { cwd }).stdout)).toEqual({
    name: null,
    stats: { games: 2, wins: 1, dayStreak: streak, modes: [{ ...mode, games: 2, wins: 1, winStreak: streak, bests }] },
    tables: [{ ...table, games: 1, entries: [{ place: 1, ...entry }], history: [steps] }],
    leaderboards: [],
    ladders: [],
    crews: [],
    recent: [
      { ...table, ...entry, ranked: false, aids: ['coach'], shared: null },
      { ...table, ...entry, shared: null },
    ],
  });
  expect(run(['scores', '--data', 'data'], { cwd }).stdout).toContain('unranked: coach');
});

test('a new best says so on the screen', async () => {
  const player = play([...CLOWDER, '--calm']);
  await player.sees('? help');
  player.type(game.log.join(''));
  await player.sees('New best!');
});

function damaged(cwd) {
  mkdirSync(join(cwd, 'data'));
  writeFileSync(join(cwd, 'data/arcade.db'), 'not a database\n'.repeat(100));
  return join(cwd, 'data/arcade.db');
}

function newer(cwd) {
  win(cwd);
  const database = new DatabaseSync(join(cwd, 'data/arcade.db'));
  database.exec('update schema_version set version = 99');
  database.close();
  return join(cwd, 'data/arcade.db');
}

// Permissions would not stop a test that runs as root.
function blocked(cwd) {
  writeFileSync(join(cwd, 'data'), 'a file');
  return join(cwd, 'data');
}

describe.each([
  ['damaged', damaged, 'damaged'],
  ['newer', newer, 'newer'],
  ['unwritable', blocked, 'way'],
])('a data folder that is %s', (_, spoil, cause) => {
  test('does not stop --plain, is told once, and is left as it was', () => {
    const cwd = scratchFolder();
    const path = spoil(cwd);
    const before = readFileSync(path);
    const stderr = expect.stringMatching(new RegExp(`^.*not being saved: .*${cause}.*\\n$`));
    expect(win(cwd)).toEqual({ status: 0, stdout: expect.stringContaining("You've won!"), stderr });
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('does not stop a game on the screen, and is told there', async () => {
    const cwd = scratchFolder();
    spoil(cwd);
    const player = play(['comets', '--data', 'data'], { cwd });
    await player.sees('Ready');
    player.type(' ');
    await player.sees(new RegExp(`not being saved[\\s\\S]*${cause}`));
    player.type('\x03');
    expect(await player.exited).toBe(0);
  });

  test('is told when --plain is left unfinished', () => {
    const cwd = scratchFolder();
    spoil(cwd);
    const stderr = expect.stringMatching(/^.*not being saved.*\n$/);
    expect(run([...CLOWDER, '--plain'], { cwd, input: '5\n' })).toMatchObject({ status: 0, stderr });
  });
});

test('`scores` fails on a damaged database, and does not print empty tables', () => {
  const cwd = scratchFolder();
  damaged(cwd);
  const stderr = expect.stringContaining('is damaged');
  expect(run(['scores', '--json', '--data', 'data'], { cwd })).toEqual({ status: 1, stdout: '', stderr });
});
