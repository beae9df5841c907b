import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { CLI, environment, run, scratchFolder } from '../support/program.js';

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd };
}

const frames = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('--version and --help go to stdout', () => {
  expect(run(['--version'])).toEqual({
    status: 0,
    stdout: `${JSON.parse(readFileSync('package.json')).version}\n`,
    stderr: '',
  });
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/cats[\s\S]*comets[\s\S]*check/) });
});

test.each([
  [[], /needs a terminal.*--plain.*--script/],
  [['cats'], /needs a terminal.*--plain/],
  [['comets'], /needs a terminal.*--script/],
  [['comts'], /unknown command "comts"/],
  [['comets', '--fast'], /unknown option/],
  [['comets', 'extra'], /too many arguments/],
  [['comets', '--mode', 'hard'], /classic, arcade/],
  [['comets', '--glyphs', 'emoji'], /braille, blocks, ascii/],
  [['comets', '--daily', '--mode', 'classic'], /arcade or voyage mode/],
  [['comets', '--daily', '--seed', '1'], /cannot be used with/],
  [['comets', '--mode', 'arcade', '--layout', 'x'], /for Classic/],
  [['comets', '--script', 'X*1'], /unknown key "X"/],
  [['check'], /missing required argument/],
])('%j is wrong usage, said in one line', (args, message) => {
  const { status, stdout, stderr } = run(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd()).not.toContain('\n');
});

test('check prints the comets alone, and warnings apart', () => {
  const result = run(
    ['check', 'a.txt'],
    folderWith({ 'a.txt': '\ufeffMy level\r\nLARGE; 20,0; 20; +1,20; −0,6\r\nsmall 250 250 0 0' }),
  );
  expect(result).toEqual({
    status: 0,
    stdout: 'Large 20 20 1.2 -0.6\nSmall 250 250 0 0\n',
    stderr: expect.stringMatching(/^a\.txt:3: .*ship/),
  });
});

test.each([
  ['missing.txt', 'missing.txt: no such file or folder\n'],
  ['folder', 'folder: a folder with no layouts in it\n'],
  ['/dev/zero', '/dev/zero: larger than the limit of 1 MB\n'],
  ['\x1b[2J', '?[2J: no such file or folder\n'],
  ['bad.txt', expect.stringMatching(/^bad\.txt:1: .*Large.*\nbad\.txt:2: .*\n$/)],
])('%j is refused, and nothing starts', (path, stderr) => {
  const options = folderWith({ 'bad.txt': 'Lrage 1 2 3 4\nSmall 1 2 3\n' });
  mkdirSync(join(options.cwd, 'folder'));
  expect(run(['check', path], options)).toEqual({ status: 1, stdout: '', stderr });
  expect(run(['comets', '--layout', path, '--script', 'F*1'], options)).toEqual({ status: 1, stdout: '', stderr });
});

test.each([
  [
    { 'comets.txt': 'Small 1 1 0 0', 'comets.cfg': 'Small 2 2 0 0', given: 'Small 3 3 0 0' },
    ['--layout', 'given'],
    [3],
  ],
  [{ 'comets.txt': 'Small 1 1 0 0', 'comets.cfg': 'Small 2 2 0 0' }, [], [1]],
  [{ 'comets.cfg': 'Small 2 2 0 0' }, [], [2]],
  [{}, [], [90.7, 419.8, 110.9]],
])('the layout is found among %j', (files, args, xs) => {
  const [first] = frames(run(['comets', '--script', '-*1', ...args], folderWith(files)));
  expect(first.comets.map(({ x }) => x)).toEqual(xs);
});

test('a script prints each frame, and stops when the game does', () => {
  const all = frames(run(['comets', '--script', 'F*1 -*500'], folderWith({ 'comets.txt': 'Small 250 400 0 0.5' })));
  expect(all[0]).toEqual({
    frame: 1,
    outcome: null,
    ship: { x: 250, y: 250, vx: 0, vy: 0, angle: 0 },
    shots: [{ x: 250, y: 253, vx: 0, vy: 3, age: 1 }],
    comets: [{ size: 'Small', x: 250, y: 400.5, vx: 0, vy: 0.5 }],
  });
  expect(all.at(-1)).toMatchObject({ frame: 52, outcome: 'won' });
});

test('the autopilot flies a script, and --daily means Arcade', () => {
  const args = ['comets', '--mode', 'arcade', '--seed', 's', '--autopilot', '--script', '-*900'];
  expect(frames(run(args)).at(-1)).toMatchObject({
    frame: 900,
    lives: 3,
    score: expect.toSatisfy((score) => score > 0),
  });
  expect(frames(run(['comets', '--daily', '--script', '-*1']))[0]).toMatchObject({ wave: 1, score: 0 });
});

test('a closed pipe ends the program quietly', () => {
  const { cwd } = folderWith({ 'comets.txt': 'Small 1 1 0 0' });
  const script = '{ "$@" comets --seed 1 --script "-*9000000"; echo "exit $?" >&2; } | head -c 8';
  const { stdout, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], {
    cwd,
    env: environment(cwd),
    encoding: 'utf8',
  });
  expect({ stdout, stderr }).toEqual({ stdout: '{"frame"', stderr: 'exit 0\n' });
});

test('the package exports the classes, and nothing that they do not need', async () => {
  const entry = join(dirname(CLI), 'index.js');
  const classes = await import(pathToFileURL(entry).href);
  expect(Object.keys(classes).sort()).toEqual([
    'Cat',
    'Comet',
    'LargeComet',
    'MediumComet',
    'Ship',
    'Shot',
    'SmallComet',
    'SpaceObject',
  ]);
  expect(new classes.LargeComet(1, 2, 0, 0).explode().map((comet) => comet.constructor.name)).toEqual([
    'MediumComet',
    'MediumComet',
  ]);
  expect(readFileSync(entry, 'utf8')).not.toMatch(/^import |node_modules/m);
});
