import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIRE } from '../../source/games/comets/engine/command.js';
import { makeReplay } from '../../source/kit/rules/replay/replay-file.js';
import { CLI, environment, play, run, scratchFolder } from '../support/program.js';

const WIN = { input: '9\n'.repeat(500), args: 'cats --mode clowder --seed ci --plain' };
const RECORD = ['comets', '--seed', 'a', '--script', 'F*3', '--record'];

/** Runs a line of bash, in which `arcade` is the built program. */
function shell(line, { cwd = scratchFolder(), env = {}, input = '', cli = CLI } = {}) {
  const script = `arcade() { "${process.execPath}" "${cli}" "$@"; }; ${line}`;
  return spawnSync('bash', ['-c', script], {
    cwd,
    input,
    env: environment(cwd, env),
    timeout: 50_000,
    encoding: 'utf8',
  });
}

/** A copy of the build that anyone may read, with no packages beside it. */
function bareCopy() {
  const folder = scratchFolder();
  fs.chmodSync(folder, 0o755);
  fs.cpSync(dirname(CLI), join(folder, 'dist'), { recursive: true });
  fs.writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  return join(folder, 'dist', 'cli.js');
}

describe('where nothing can be kept', () => {
  test('without SQLite, a game is played and the player is told', () => {
    const { status, stdout, stderr } = shell(`arcade ${WIN.args}`, { input: WIN.input, cli: bareCopy() });
    expect([status, stdout]).toEqual([0, expect.stringContaining("You've won!")]);
    expect(stderr).toMatch(/^[^\n]*SQLite is not installed.*nothing is kept\.\n$/);
  });

  // Only root can become a user who does not exist, and that user cannot run a Node that lies in root's home.
  const strangersNode = `env -u HOME setpriv --reuid 54321 --regid 54321 --clear-groups "${process.execPath}"`;
  test.runIf(spawnSync('sh', ['-c', `${strangersNode} --version`]).status === 0)(
    'a user with no home plays, and a server asks for a folder',
    () => {
      const cli = bareCopy();
      const stranger = `${strangersNode} "${cli}"`;
      const played = shell(`${stranger} ${WIN.args}`, { input: WIN.input, cwd: dirname(cli) });
      expect([played.status, played.stdout]).toEqual([0, expect.stringContaining("You've won!")]);
      expect(played.stderr).toMatch(/^[^\n]*not being saved: this user has no home folder[^\n]*\n$/);
      expect(shell(`${stranger} serve --port 0`, { cwd: dirname(cli) })).toMatchObject({
        status: 1,
        stderr: 'this user has no home folder; set HOME, or name a folder with --data\n',
      });
    },
  );
});

describe('in a folder that has been deleted', () => {
  const gone = 'mkdir gone; cd gone; rmdir ../gone;';

  test('games are kept', () => {
    const cwd = scratchFolder();
    expect(shell(`${gone} arcade ${WIN.args}`, { cwd, input: WIN.input })).toMatchObject({ status: 0, stderr: '' });
    expect(JSON.parse(run(['scores', '--json'], { cwd }).stdout).stats.games).toBe(1);
  });

  test.each(['--record', '--data'])('a relative path after %s is refused', (flag) => {
    expect(shell(`${gone} arcade ${WIN.args} ${flag} x`)).toMatchObject({
      status: 1,
      stderr: 'x: the current folder no longer exists\n',
    });
  });
});

describe('--record', () => {
  test('leaves the old file whole when the new one does not fit', () => {
    const cwd = scratchFolder();
    fs.writeFileSync(join(cwd, 'old'), 'precious');
    const { status, stderr } = shell(`ulimit -f 0; arcade comets --seed a --script F --record old`, { cwd });
    expect([status, stderr]).toEqual([1, 'old: file too large\n']);
    expect(fs.readFileSync(join(cwd, 'old'), 'utf8')).toBe('precious');
    expect(fs.readdirSync(cwd)).toEqual(['old']);
  });

  test.each(['real', 'not yet'])('writes through a link to a file that is %s', (target) => {
    const cwd = scratchFolder();
    fs.writeFileSync(join(cwd, 'real'), 'old', { mode: 0o640 });
    fs.symlinkSync(target, join(cwd, 'link'));
    expect(run([...RECORD, 'link'], { cwd }).status).toBe(0);
    expect(fs.readlinkSync(join(cwd, 'link'))).toBe(target);
    expect(run(['replay', target, '--verify'], { cwd }).status).toBe(0);
    expect(fs.statSync(join(cwd, 'real')).mode & 0o777).toBe(0o640);
  });

  test.each([
    ['a pipe', '/dev/fd/3 3>&1 >/dev/null | cat'],
    ['a named pipe', 'fifo >/dev/null & cat fifo'],
    ['a file that the shell has opened', '/dev/stderr >/dev/null 2>>opened; cat same'],
  ])('writes to %s', (_, rest) => {
    const line = `mkfifo fifo; touch opened; ln opened same; arcade comets --seed a --script F --record ${rest}`;
    expect(JSON.parse(shell(line).stdout)).toMatchObject({ seed: 'a', steps: 1 });
  });

  test('refuses a script that is too long before its first frame', () => {
    expect(run(['comets', '--script', '-*5184001', '--record', 'x'])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'the script is too long for a replay: --record takes 5,184,000 frames\n',
    });
  });
});

test('a layout may have columns of its own', () => {
  const cwd = scratchFolder();
  fs.writeFileSync(join(cwd, 'f'), 'size,x,y,vx,vy,note\nLarge,20,30,1,2,"slow, and big"\n');
  expect(run(['check', 'f'], { cwd })).toEqual({ status: 0, stdout: 'Large 20 30 1 2\n', stderr: '' });
});

describe('a replay of 10,000 comets with fire held', () => {
  function folderWith(steps) {
    const cwd = scratchFolder();
    const setup = { source: 'f', comets: Array(10_000).fill({ size: 'Small', x: 20, y: 20, vx: 0, vy: 0 }) };
    const log = new Uint8Array(steps).fill(FIRE);
    const replay = { game: 'comets/classic', rules: 1, seed: 'a', setup, aids: [], steps, outcome: null, log };
    fs.writeFileSync(join(cwd, 'heavy'), makeReplay(replay));
    return cwd;
  }

  test('for two days is refused at once', () => {
    expect(run(['replay', 'heavy', '--verify'], { cwd: folderWith(5_184_000) })).toEqual({
      status: 1,
      stdout: '',
      stderr:
        'heavy: the replay needs about 9,487 billion collision tests, and the limit is 250 billion; --unlimited lifts it\n',
    });
  });

  test('can be watched, and a long seek shows its progress and gives way to the next key', async () => {
    const program = play(['replay', 'heavy'], { cwd: folderWith(5_184_000) });
    await program.sees('▶ Play');
    program.type(']');
    await program.sees(/… \d+%/);
    program.type('\x1b[H');
    await program.sees('▶ Play');
  });

  test.each([
    ['for an hour', 112_500, []],
    ['with --unlimited', 5_184_000, ['--unlimited']],
  ])('%s is verified, with progress', async (_, steps, flags) => {
    const program = play(['replay', 'heavy', '--verify', ...flags], { cwd: folderWith(steps) });
    await program.sees(/Verifying \d+\.\d%/);
  });
});
