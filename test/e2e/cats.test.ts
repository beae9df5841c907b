import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCoach } from '../../source/games/cats/engine/coach/load-coach.js';
import { CATS_GAMES } from '../../source/games/cats/engine/modes.js';
import { Match } from '../../source/kit/rules/match.js';
import { play, run, scratchFolder } from '../support/program.js';

/** The coach's moves, from the deal to a win. */
async function winningLine(mode, seed, setup = {}) {
  const match = new Match(CATS_GAMES[mode], seed, CATS_GAMES[mode].parseSetup(setup));
  const coach = await loadCoach(mode, match.setup);
  while (!match.store.getState().outcome) match.play(coach.advise(match.store.getState().snapshot).best.square);
  return [...match.log];
}

describe('in a terminal', () => {
  test('from the menu to a win, and out', async () => {
    const app = play([]);
    await app.sees('2 Herding Cats');
    app.type('2');
    await app.sees(/\d Clowder/);
    app.type(/(\d) Clowder/.exec(app.picture())[1]);
    await app.sees(/seed \w{5}/);
    const line = await winningLine('clowder', /seed (\w+)/.exec(app.picture())[1]);
    app.type(line.join(''));
    await app.sees(/You've won!/);
    await app.sees(`Skill: ${line.length} of ${line.length}`);
    app.type('\x03');
    expect(await app.exited).toBe(0);
    expect(app.terminal.buffer.active.type).toBe('normal');
    expect(app.terminal.modes.mouseTrackingMode).toBe('none');
  });

  test('--plain goes on from a win to the next level, and quits', async () => {
    const app = play(['cats', '--plain', '--level', 'boxes-1']);
    await app.sees('Turn 1.');
    app.type('3\r');
    await app.sees('Type next');
    app.type('next\rquit\r');
    await app.sees('Exiting');
    expect(await app.exited).toBe(0);
  });

  const NUMLOCK_OFF = ['[F', '[B', '[6~', '[D', '[E', '[C', '[H', '[A', '[5~'];
  test.each([
    ['digits', [...'123456789']],
    ['AZERTY', [...'&é"\'(-è_ç']],
    ['application keypad', [...'qrstuvwxy'].map((letter) => `\x1bO${letter}`)],
    ['NumLock off', NUMLOCK_OFF.map((rest) => `\x1b${rest}`)],
    ['kitty keypad', Array.from({ length: 9 }, (_, index) => `\x1b[${57400 + index}u`)],
  ])('%s reach every square', async (_, keys) => {
    const app = play(['cats', '--seed', 'tabby', '--calm'], { columns: 110, env: { LANG: 'fr_FR.UTF-8' } });
    await app.sees(/Turn 1\b/);
    for (const [index, bytes] of keys.entries()) {
      app.type(bytes);
      await app.sees(`Dog to ${index + 1}:`);
    }
    await app.sees(/Turn 10\b/);
  });

  test('a click moves the dog, and a number too high exits', async () => {
    const app = play(['cats', '--mode', 'clowder', '--seed', 'tabby', '--cats', '3']);
    await app.sees(/Turn 1\b/);
    app.type('\x1b[<0;45;4M\x1b[<0;45;4m');
    await app.sees('Dog to 9:');
    app.type(':10\r');
    await app.sees('Exiting');
  });
});

describe('--plain through pipes', () => {
  test.each([
    ['classic', { cats: 2 }, ['--cats', '2']],
    ['clowder', {}, []],
    ['puzzle', {}, []],
  ])('%s is won', async (mode, setup, flags) => {
    const input = `${(await winningLine(mode, 'tabby', setup)).join('\n')}\n`;
    const { status, stdout } = run(['cats', '--plain', '--mode', mode, '--seed', 'tabby', ...flags], { input });
    expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, "You've won!"]);
  });

  test('a number above 9 exits', () => {
    expect(run(['cats', '--plain'], { input: '10\n' }).stdout).toMatch(/Exiting\n$/);
  });

  test('a level is the same by its number and by its seed', () => {
    const { stdout } = run(['cats', '--plain', '--level', '7']);
    expect(stdout).toContain('Level 7. Seed level-7.');
    expect(run(['cats', '--plain', '--mode', 'puzzle', '--seed', 'level-7']).stdout).toBe(stdout);
  });

  test('the daily puzzle is the one that its seed deals', () => {
    const { stdout } = run(['cats', '--plain', '--daily']);
    const [seed] = /daily-[\d-]+/.exec(stdout);
    expect(run(['cats', '--plain', '--mode', 'puzzle', '--seed', seed]).stdout).toBe(stdout);
  });
});

describe('a written puzzle', () => {
  const folderWith = (text) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'mine.txt'), text);
    return cwd;
  };

  test('is checked, played from its file, and played again from the line that it shares', () => {
    const cwd = folderWith('title Mine\nbox 1\ncat 1 rolls 6 6\ncat 5 rolls 1 1\n');
    expect(run(['check', 'mine.txt'], { cwd }).stdout).toMatch(
      /# solvable: par 1, easy, 2 shortest solutions\n# code: cats-/,
    );
    const { stdout } = run(['cats', '--plain', '--puzzle', 'mine.txt'], { cwd, input: '9\n' });
    const [, flags] = /npx arcade-tui (.*)\nYou've won!\n$/.exec(stdout);
    expect(run([...flags.split(' '), '--plain'], { input: '9\n' }).stdout).toMatch(/A box is on 1.*You've won!\n$/s);
  });

  test.each([['check'], ['cats', '--plain', '--puzzle']])('with no solution is a bad file to %s', (...command) => {
    const cwd = folderWith('box 1 9\ncat 1 rolls 1\ncat 9 rolls 1\n');
    expect(run([...command, 'mine.txt'], { cwd })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('no solution'),
    });
  });
});

test('odds answers in JSON', () => {
  const { best, squares } = JSON.parse(run(['odds', '1', '1', '5', '--json']).stdout);
  expect(best).toBe(9);
  expect(squares[8].expectedTurns).toBeCloseTo(20.2385, 4);
});

test.each([
  ['cats --cats 1', 'from 2 to 99'],
  ['cats --cats 100', 'from 2 to 99'],
  ['cats --size 2', 'from 3 to 9'],
  ['cats --mode puzzle --cats 9', 'from 2 to 8'],
  ['cats --level 0', 'from 1 to 999999'],
  ['cats --level 3 --size 4', 'takes no --cats, --size or --walk'],
  ['cats --level 3 --mode classic', 'names one puzzle'],
  ['cats --mode puzzle --seed level-3 --walk', 'takes no --cats, --size or --walk'],
  ['cats --daily --cats 3', 'the same for everyone'],
  ['cats --level fences-99', 'as in fences-3'],
  ['cats --easy --hard', 'not both'],
  ['cats --day 2026-02-30', 'a day is a date'],
  ['cats --day 9999-01-01', 'still to come'],
  ['cats --puzzle cats-abcdef', 'mistyped or cut short'],
  ['cats --mode round --size 4', 'played on 3×3'],
  ['odds 1 10', 'from 1 to 9'],
  ['odds 1 1 1 1 1 5 5 5 5 5 9', 'to 10'],
])('%s is refused in one line', (command, words) => {
  const { status, stdout, stderr } = run(command.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(words)]);
});
