import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { currentFolder } from '../../../source/arcade/cli/local/folder.js';
import { start } from '../../../source/engine.js';
import { readPack } from '../../../source/games/comets/load-pack.js';
import { remote, startArcade } from '../../server/test-arcade.js';
import { play, run, scratchFolder } from '../../support/program.js';

const AHEAD = 'Small 250 350 0 0\n';

function folderOf(files) {
  const folder = join(scratchFolder(), 'class');
  mkdirSync(join(folder, 'old'), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const CLASS = {
  '10-last_one.txt': 'Large 1 2 0 0\n',
  '2.CFG': `"# Name: Ahead, only";;;\r\n# gold: 1,5 s\r\n# about: Fire.\r\n${AHEAD}`,
  'README.txt': 'Large comets break in two.',
  '.DS_Store': '\0\0\0',
  Makefile: 'all:\n',
  '2.CFG~': 'Lrage',
  '2.CFG.unsaved': AHEAD,
  'photo.png': '\0PNG',
};

test('a folder is a pack in the order of its numbers, and strays do no harm', () => {
  const { pack, warnings } = readPack(currentFolder, folderOf({ ...CLASS, 'empty.txt': '' }));
  expect(pack.map(({ setup, about }) => [setup.source, setup.level, about])).toEqual([
    ['2.CFG', { pack: 'class', number: 1, name: 'Ahead, only', gold: 1.5 }, 'Fire.'],
    ['10-last_one.txt', { pack: 'class', number: 2, name: 'last one' }, ''],
  ]);
  expect(warnings[0]).toMatch(/empty\.txt: warning: no comets, so it is not a level$/);
});

test.each([
  [
    { 'a.txt': 'Lrage 1 2 3 4', 'b.txt': AHEAD, 'c.txt': 'Small 1' },
    /a\.txt:1: unknown size.*\n.*c\.txt:1: expected 4/,
  ],
  [{ 'a.txt': AHEAD.repeat(501) }, 'a.txt: a level has at most 500 comets'],
  [Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`${at}.txt`, AHEAD])), 'a pack holds at most 100'],
  [{ README: 'Hello' }, 'a folder with no layouts in it'],
])('bad pack %# is refused', (files, message) => {
  expect(() => readPack(currentFolder, folderOf(files))).toThrow(message);
});

test('a gold that is no time gets a warning, and no medals', () => {
  const { pack, warnings } = readPack(currentFolder, folderOf({ 'a.txt': `# gold: soon\n${AHEAD}` }));
  expect(pack[0].setup.level).not.toHaveProperty('gold');
  expect(warnings).toEqual([expect.stringContaining('a.txt:1: warning: gold is a time in seconds')]);
});

test('the library takes a level, of the built-in pack or of a folder', () => {
  expect(start('comets/classic', { level: 3 })).toMatchObject({ seed: 'level', state: { comets: { length: 12 } } });
  expect(start('comets/classic', { layout: folderOf(CLASS), level: 2 }).state.comets).toMatchObject([
    { size: 'Large' },
  ]);
  expect(() => start('comets/classic', { level: 0 })).toThrow('--level must be a whole number from 1 to 28');
  expect(() => start('comets/classic', { level: 1, seed: 'a' })).toThrow('a level has its own seed');
  expect(() => start('comets/classic', { level: 1, layout: 'comets.txt' })).toThrow('not one file');
  expect(() => start('comets/arcade', { level: 1 })).toThrow('--level is for Classic');
});

test("a visitor plays the server's levels by number", async () => {
  const arcade = await startArcade({ pack: readPack(currentFolder, folderOf(CLASS)).pack });
  const { stdout } = await remote(arcade, 'comets --level 1 --script "F -*60"');
  expect(stdout.trim().split('\n').at(-1)).toContain('"outcome":"won"');
  expect(await remote(arcade, 'comets --level 3 --script F')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('from 1 to 2\n'),
  });
});

test('check and replay --verify go on past a bad file, and then fail', () => {
  const cwd = folderOf({ 'a.txt': 'Lrage 1 2 3 4', 'b.txt': AHEAD, 'README.md': 'Hello' });
  expect(run(['check', '.', 'gone.txt'], { cwd })).toEqual({
    status: 1,
    stdout: `# ./b.txt\n${AHEAD}`,
    stderr: expect.stringMatching(/^\.\/a\.txt:1: unknown size.*\ngone\.txt: .*\n3 files: 1 passed, 2 failed\n$/),
  });
  run(['comets', '--level', '1', '--autopilot', '--script=-*999', '--record', 'old/ada.replay'], { cwd });
  expect(run(['replay', '--verify', 'a.txt', 'old'], { cwd })).toEqual({
    status: 1,
    stdout: expect.stringMatching(/^old\/ada\.replay: verified\n.*name {4}Level 1: First Light\n.*won/s),
    stderr: expect.stringMatching(/^a\.txt: .*\n2 files: 1 passed, 1 failed\n$/),
  });
});

test.each([
  ['a puzzle', 'cat 7 rolls 1 4 6 2\ncat 3 rolls 2 5 1 4\n', 0],
  ['no comets', 'To do\n', 0],
  ['too many comets', AHEAD.repeat(501), 1],
  ['a mistake', 'Lrage 1 2 3 4\n', 1],
])('`check` and playing agree about a folder in which one file has %s', (_what, content, status) => {
  const cwd = folderOf({ 'a.txt': AHEAD, 'b.txt': content });
  const commands = [
    ['check', '.'],
    ['comets', '--layout', '.', '--script', 'F'],
  ];
  expect(commands.map((words) => run(words, { cwd }).status)).toEqual([status, status]);
});

test('`check` and a server both refuse a folder of 101 layouts', () => {
  const cwd = folderOf(Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`${at}.txt`, AHEAD])));
  const refused = { status: 1, stderr: expect.stringContaining('101 layouts, and a pack holds at most 100') };
  expect(run(['check', '.'], { cwd })).toMatchObject(refused);
  expect(run(['serve', '--port', '0', '--layouts', '.'], { cwd })).toMatchObject(refused);
});

test('a server offers the puzzles among its layouts too', async () => {
  const cwd = folderOf({ 'a.txt': AHEAD, 'b.txt': 'cat 7 rolls 1 4 6 2\ncat 3 rolls 2 5 1 4\n' });
  const server = play(['serve', '--port', '0', '--layouts', '.'], { cwd, columns: 200, rows: 50 });
  await server.sees(/1, as "comets --level N".*1, as "cats --puzzle N".*Ctrl-C stops it/s);
});
