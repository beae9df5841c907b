import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { botThat, starter } from '../support/bots.js';
import { play, run, scratchFolder } from '../support/program.js';

const answer = (index) =>
  `if (message.state) console.log(JSON.stringify({ square: message.state.legal.at(${index}) }));`;

function classList(entrants) {
  const file = join(scratchFolder(), 'class.csv');
  writeFileSync(file, stringify([['name', 'command'], ...Object.entries(entrants)]));
  return file;
}

function ranking(...args) {
  const { status, stdout, stderr } = run(['bot', ...args, '--json']);
  expect([status, stderr]).toEqual([0, expect.any(String)]);
  return JSON.parse(stdout).bots;
}

test('bots that crash, hang, cheat or chatter forfeit with their reasons, and the rest are ranked', () => {
  const logs = scratchFolder();
  const file = classList({
    crash: "read line; echo 'ValueError: no' >&2; exit 3",
    hang: 'sleep 600',
    '../cheat': `while read line; do case $line in *'"state"'*) echo '{"square":1}';; esac; done`,
    chatter: 'while read line; do echo thinking; done',
    weak: 'easy',
    strong: 'hard',
  });
  const bots = ranking('cats/duel', '--entrants', file, '--seed', 'a', '--timeout', '1', '--logs', logs);
  const faults = Object.fromEntries(
    bots.map(({ name, games }) => [name, games.find(({ rivals }) => rivals[0] === 'strong')?.fault]),
  );
  expect(bots.slice(0, 2)).toMatchObject([
    { rank: 1, name: 'strong', wins: 5, forfeits: 0 },
    { rank: 2, name: 'weak', wins: 4, forfeits: 0 },
  ]);
  expect(faults).toEqual({
    crash: expect.stringContaining('exited with code 3 before it had answered (ValueError: no)'),
    hang: expect.stringContaining('gave no answer in 1 s'),
    '../cheat': expect.stringContaining('"square" is 1, but must be one of'),
    chatter: expect.stringContaining('thinking'),
  });
  expect(readdirSync(logs).sort()).toEqual(['_._cheat.log', 'chatter.log', 'crash.log', 'hang.log']);
  expect(readFileSync(join(logs, 'crash.log'), 'utf8')).toMatch(/^== seed a@\d+\nValueError: no\n== At step/);
});

test('a bot wins by a forfeit of the opening move only if it can play itself', () => {
  const file = classList({ missing: 'exit 127', wrong: 'read a; read b; echo 5', sound: starter('cats') });
  const broken = { rank: 2, wins: 0, forfeits: 4, beat: 0, meanPlace: 2 };
  expect(ranking('cats/duel', '--entrants', file, '--games', '2')).toMatchObject([
    { name: 'sound', wins: 4, forfeits: 0 },
    broken,
    broken,
  ]);
});

test("a command runs in the list's folder, and a bot is started afresh after a fault", () => {
  const once = botThat(
    `if (!fs.existsSync('ada/ran')) { fs.writeFileSync('ada/ran', ''); process.exit(1); } ${answer(0)}`,
  );
  const file = classList({ '=Ada, "A"': once, house: 'easy' });
  mkdirSync(join(file, '../ada'));
  const rows = parse(run(['bot', 'cats/duel', '--entrants', file, '--games', '3', '--csv']).stdout, { columns: true });
  expect(rows.find(({ forfeits }) => forfeits === '1')).toMatchObject({ name: `'=Ada, "A"`, games: '3' });
  expect(rows[0].rank).toBe('1');
});

test('the results are the same however many games run at once, even for bots with a memory', () => {
  const forgetsNothing = botThat(answer('count++ % message.state.legal.length'));
  const file = classList({ a: forgetsNothing, b: forgetsNothing, c: forgetsNothing, d: 'fair', e: 'easy' });
  const args = ['cats/duel', '--entrants', file, '--seed', 'a', '--games', '3'];
  expect(ranking(...args, '--jobs', '4')).toEqual(ranking(...args, '--jobs', '1'));
});

test.each([
  ['cats/duel', 2, []],
  ['cats/duel', 4, []],
  ['comets/melee', 9, ['--steps', '600']],
])('a game of %s among %i is played again from its seed', (game, count, flags) => {
  const field = Array.from({ length: count }, (_, at) => ['--run', at % 2 ? 'easy' : 'fair']).flat();
  const [{ name, games }] = ranking(game, ...field, ...flags, '--games', '2');
  const again = ranking(game, ...field, ...flags, '--seed', games.at(-1).seed);
  expect(again.find((bot) => bot.name === name).games).toEqual([games.at(-1)]);
});

test('no more bots start at once than games may run, so that a slow start is not made slower', () => {
  const alone = botThat(`if (message.type === 'start') fs.mkdirSync('starting');
    if (message.state) setTimeout(() => { if (!count++) fs.rmdirSync('starting'); console.log('{"keys":""}'); }, count ? 0 : 200);`);
  const bots = ranking('comets/melee', '--run', alone, '--run', alone, '--run', alone, '--jobs', '1', '--steps', '3');
  expect(bots.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0]);
});

test('a forfeit in Melee leaves the others to play on', () => {
  const bots = ranking('comets/melee', '--run', 'exit 1', '--run', starter('comets'), '--steps', '200');
  expect(bots).toMatchObject([
    { name: 'comets.js', games: [{ seat: 1, steps: 200, cutOff: true }] },
    { rank: 2, forfeits: 1 },
  ]);
});

test("a class's bots never hear a seed, from which they could work out the next game's dice", () => {
  const logs = scratchFolder();
  const file = classList({ ada: botThat(`console.error(line); ${answer(0)}`), house: 'easy' });
  ranking('cats/duel', '--entrants', file, '--seed', 'secret', '--logs', logs);
  const heard = readFileSync(join(logs, 'ada.log'), 'utf8').replace(/^==.*/gm, '');
  expect([heard.includes('"type":"end"'), heard.includes('secret')]).toEqual([true, false]);
});

test('Ctrl-C prints what has been played', async () => {
  const program = play(['bot', 'cats/duel', '--run', 'fair', '--run', starter('cats'), '--games', '100000']);
  await program.sees(/\d+ of 100000 games/);
  program.type('\x03');
  expect(await program.exited).toBe(130);
  expect(program.scrollback()).toMatch(/beat +won[\s\S]*fair[\s\S]*Stopped after \d+ of 100000 games/);
});

test("a lone bot's fault ends its series with exit code 1, after the results so far", () => {
  const tires = botThat(`if (message.type === 'start' && ++count === 19) process.exit(1); ${answer(0)}`);
  const { status, stdout, stderr } = run([
    'bot',
    'cats/duel',
    '--bots',
    'easy',
    '--games',
    '20',
    '--json',
    '--run',
    tires,
  ]);
  const { games, fault } = JSON.parse(stdout);
  expect([status, games.findIndex((game) => game.fault), games.length]).toEqual([1, 18, 19]);
  expect(stderr).toContain(fault);
});

test('a lone bot may take any seat', () => {
  const [{ games }] = ranking(
    'cats/duel',
    '--seat',
    '1',
    '--run',
    botThat(`if (message.state?.seat === 1) ${answer(0)}`),
  );
  expect(games).toMatchObject([{ seat: 1, rivals: [] }]);
});

test.each([
  ['takes 2 s once its input has closed', "setTimeout(() => fs.writeFileSync('model', 'learnt'), 2000)"],
  [
    'waits for a signal',
    "setInterval(() => {}, 99); process.on('SIGTERM', () => { fs.writeFileSync('model', 'learnt'); process.exit(); })",
  ],
])('a bot that %s can write its model', (_, atClose) => {
  const cwd = scratchFolder();
  const { status } = run(['bot', 'cats/duel', '--run', `${botThat(answer(0), atClose)}; true`], { cwd });
  expect([status, readFileSync(join(cwd, 'model'), 'utf8')]).toEqual([0, 'learnt']);
});
