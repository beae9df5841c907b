import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { botThat, starter } from '../support/bots.js';
import { play, run, scratchFolder } from '../support/program.js';

const ANSWERS = `if (message.type === 'state') console.log('{"square":9}');`;
const CLOWDER = ['bot', 'cats/clowder', '--seed', 'a'];

function isRunning(pid) {
  try {
    return !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('one process hears start, states and end for each game, and the seed only at the end', () => {
  const command = botThat(`console.error(line); ${ANSWERS}`);
  const { status, stdout, stderr } = run([...CLOWDER, '--cats', '3', '--games', '2', '--json', '--run', command]);
  const heard = stderr.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  const { games } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(heard.map(({ type }) => type)).toEqual(
    games.flatMap(({ steps }) => ['start', ...Array(steps).fill('state'), 'end']),
  );
  expect(heard[0]).toMatchObject({ protocol: 1, game: 'cats/clowder', seat: 0, rules: { cats: 3, size: 3 } });
  expect(heard[1]).toMatchObject({ step: 0, state: { dog: null, cats: expect.any(Array) } });
  expect(heard.filter((each) => JSON.stringify(each).includes('"a-2"'))).toEqual([
    { type: 'end', outcome: { won: true, score: games[1].score }, seed: 'a-2' },
  ]);
});

test('a series is compared with the built-in players, recorded, and kept out of the scores', () => {
  const cwd = scratchFolder();
  const { stdout, stderr } = run([...CLOWDER, '--games', '20', '--record', 'kept/games', '--run', starter('cats')], {
    cwd,
  });
  expect(stdout).toMatchSnapshot();
  expect(stderr).toContain('20 of 20 games');
  expect(readdirSync(join(cwd, 'kept/games'))).toHaveLength(20);
  expect(run(['replay', 'kept/games/01-a.replay', '--verify'], { cwd }).stdout).toContain('by a bot, so unranked');
  expect(JSON.parse(run(['scores', '--json'], { cwd }).stdout).stats.games).toBe(0);
});

test('several bots play the same seeds, and a game that is given up keeps its points', () => {
  const both = ['--run', starter('comets'), '--run', starter('comets')];
  const { bots } = JSON.parse(run(['bot', 'comets/arcade', '--seed', 'a', '--steps', '300', '--json', ...both]).stdout);
  expect(bots.map(({ name }) => name)).toEqual(['comets.js 1', 'comets.js 2']);
  expect(bots[0].games).toEqual(bots[1].games);
  expect(bots[0].games).toMatchObject([{ won: false, steps: 300, cutOff: true }]);
  expect(bots[0].median).toBeGreaterThan(0);
});

test.each([
  ['crashes', `if (message.step === 1) process.exit(3); ${ANSWERS}`, /step 1 of seed a, bot.mjs exited with code 3/],
  ['hangs', '', /gave no answer in 1 s/],
  ['prints rubbish', "if (message.state) console.log('hi\\x1b[2J')", /answered hi\?\[2J, which is not JSON/],
  ['is wrong', `if (message.state) console.log('{"sqare":1}')`, /answered {"sqare":1}, but "square" is missing/],
  ['floods', `setInterval(() => console.log('{"square":9}\\n'.repeat(999)))`, /printed {"square":9} unasked/],
  ['never ends a line', "setInterval(() => process.stdout.write('x'.repeat(9999)))", /a line of over 65536/],
])('a bot that %s gets one line that says so', (_, body, message) => {
  const timeout = body ? [] : ['--timeout', '1'];
  const quiet = `process.stdout.on('error', () => {}); ${body}`;
  const { status, stdout, stderr } = run([...CLOWDER, ...timeout, '--run', botThat(quiet, 'process.exit()')]);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
});

test.each([
  [['pong', '--run', 'x'], 'unknown game "pong"'],
  [['cats/classic'], 'name the bot'],
  [['comets/arcade', '--cats', '3', '--run', 'x'], 'has no option "cats"'],
  [['cats/classic', '--watch', '--run', 'x'], '--watch needs a terminal'],
])('bot %j is wrong usage', (args, message) => {
  expect(run(['bot', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.runIf(process.platform === 'linux').each(['SIGINT', 'SIGKILL', 'its end'])('no child outlives %s', async (end) => {
  const stays = `trap '' TERM HUP INT; sleep 600 & echo "pid $!" >&2;`;
  const program = play([...CLOWDER, '--run', `${stays} ${end === 'its end' ? botThat(ANSWERS) : 'wait'}`]);
  await program.sees(/pid \d+/);
  if (end !== 'its end') program.child.kill(end);
  await program.exited;
  await expect.poll(() => isRunning(/pid (\d+)/.exec(program.output())[1])).toBe(false);
});

test('--watch shows the game, with what the bot prints beside each step', async () => {
  const command = botThat(`if (message.state) console.error('thinking at', message.step); ${ANSWERS}`);
  const program = play([...CLOWDER, '--cats', '2', '--watch', '--run', command]);
  await program.sees(/BOT 1× +bot.mjs · game 1 of 1/);
  await program.sees(/step (\d+) +thinking at \1\b/);
  program.type('\x1b[A'.repeat(3));
  await program.sees(/You've won/);
  program.type('\x03');
  expect(await program.exited).toBe(0);
  expect(program.scrollback()).toMatch(/^thinking at 0\n[\s\S]*coach \(built in\)/);
});
