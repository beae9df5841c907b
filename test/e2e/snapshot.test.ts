import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { remote, startArcade } from '../server/test-arcade.js';
import { CLI, environment, run, scratchFolder } from '../support/program.js';

const TESTING = pathToFileURL(join(dirname(CLI), 'testing.cjs')).href;
const { openScreen } = await import(TESTING);

async function opened(argv, options) {
  const screen = await openScreen(argv, options);
  onTestFinished(screen.close);
  return screen;
}

describe('openScreen', () => {
  test('storage and the solver have answered by the time that a key returns', async () => {
    const screen = await opened(['cats', '--seed', 'a', '--cats', '2']);
    await screen.press('h');
    await screen.press('h');
    expect(screen.text()).toMatch(/Best/);
    const unaided = await opened(['cats', '--seed', 'a', '--cats', '2']);
    for (let turn = 0; turn < 100 && unaided.text().includes('Cats on 2'); turn++) await unaided.press('5');
    expect(unaided.text()).toContain('New best');
  });

  test.each(['kitty', 'presses'])('a held key acts until it is released, on a %s keyboard', async (keyboard) => {
    const flown = async (ms) => {
      const screen = await opened(['comets', '--mode', 'arcade', '--seed', 'a'], { keyboard });
      await screen.hold('left');
      await screen.wait(ms);
      await screen.release('left');
      await screen.wait(1200 - ms);
      return screen.text();
    };
    const [short, again, long] = await Promise.all([flown(700), flown(700), flown(900)]);
    expect(again).toBe(short);
    expect(long).not.toBe(short);
  });

  test('resizes, clicks, and quits', async () => {
    const screen = await opened([], { columns: 1, rows: 1, glyphs: 'ascii' });
    await screen.resize(70, 24);
    const lines = screen.text().split('\n');
    expect(lines).toHaveLength(24);
    expect(screen.text()).toMatch(/^[ -~\n]+$/);
    await screen.click(lines[23].indexOf('help'), 23);
    expect(screen.text()).toContain('How to play');
    await screen.press('ctrl+c');
    expect(screen.running).toBe(false);
    await expect(screen.press('a')).rejects.toThrow('the app has already quit');
  });

  test.each([
    [['cats', '--cats', '1'], {}, /"arcade-tui cats --cats 1" failed: .*2 to 99/],
    [['cats', '--plain'], {}, '"arcade-tui cats --plain" has no screen'],
    [['serve'], {}, 'unknown command "serve"'],
    ['cats', {}, 'a command is an array of strings'],
    [[], { columns: 0 }, 'columns must be a whole number from 1 to 1000, not 0'],
    [[], { width: 40 }, 'a screen has no option "width"; it has columns, rows, keyboard, glyphs'],
    [[], { keyboard: 'piano' }, 'keyboard must be one of kitty, presses, not piano'],
  ])('%j with %j is refused', (argv, options, message) => expect(openScreen(argv, options)).rejects.toThrow(message));

  test('a bad action is refused, and the screen goes on', async () => {
    const screen = await opened();
    await expect(screen.press('Return')).rejects.toThrow('unknown key "Return"');
    await expect(screen.wait(-1)).rejects.toThrow('a wait must be');
    await expect(screen.click(80, 0)).rejects.toThrow('from 0 to 79');
    await screen.press('?');
    expect(screen.text()).toContain('How to play');
  });

  test('it works in a one-line program, which ends though a screen is left open', () => {
    const program = `const { openScreen } = await import('${TESTING}'); await (await openScreen()).close(); console.log((await openScreen()).text());`;
    const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
      encoding: 'utf8',
    });
    expect(status).toBe(0);
    expect(stdout).toContain('Comets');
    expect(stdout).not.toContain('saved');
  });

  test("its types need no one else's", () => {
    expect(readFileSync('source/arcade/headless/screen.ts', 'utf8')).not.toMatch(/^import /m);
  });
});

describe('snapshot', () => {
  test('prints what openScreen shows, whatever the environment, and keeps nothing', async () => {
    const home = scratchFolder();
    const env = environment(home, { TZ: 'Pacific/Kiritimati', LANG: 'C', TERM: 'dumb', NO_COLOR: '1', CI: 'true' });
    const args = ['snapshot', '--size', '60x20', '--keys', '5 wait:500', '--', 'cats', '--data', 'kept'];
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: home,
      env,
      encoding: 'utf8',
    });
    const screen = await opened(['cats'], { columns: 60, rows: 20 });
    await screen.press('5');
    await screen.wait(500);
    expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: `${screen.text()}\n`, stderr: '' });
    expect(readdirSync(home)).toEqual([]);
  });

  test('--color prints what ansi() gives, which is the text with its colours', async () => {
    const screen = await opened(['cats']);
    expect(run(['snapshot', '--color', '--', 'cats']).stdout).toBe(`${screen.ansi()}\n`);
    expect(screen.ansi()).toMatch(/\x1b\[[\d;]*38;[25];/);
    expect(stripVTControlCharacters(screen.ansi())).toBe(screen.text());
  });

  test('a daily that is won counts for the streak, on the day that the snapshot is set in', () => {
    const { stdout } = run(['snapshot', '--keys', '7 wait:3000 4 wait:3000', '--', 'cats', '--easy', '--daily']);
    expect(stdout).toContain('Streak: 1 day.');
  });

  test.each([
    [['--keys', 'up Return'], 2, 'unknown key "Return"'],
    [['--keys', 'wait:soon'], 2, '"wait:soon" should look like wait:500'],
    [['--size', '80'], 2, '"80" should look like 80x24'],
    [['--', 'odds', '1', '2'], 2, 'has no screen'],
    [['--', 'replay', 'missing'], 1, 'missing: no such file'],
  ])('%j exits with %i', (args, status, message) => {
    expect(run(['snapshot', ...args])).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('does not exist for a visitor', async () => {
    const { code, stderr } = await remote(await startArcade(), 'snapshot');
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('unknown command "snapshot"') });
  });
});
