import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandTree } from '../../source/arcade/cli/run-command.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { run, scratchFolder } from '../support/program.js';
import { remote, startArcade } from './test-arcade.js';
import { request } from './web/test-page.js';

const LOCAL = { files: { folder: {} }, machine: {}, catalogue: CATALOGUE };
const REMOTE = { files: { folder: null }, catalogue: CATALOGUE };

/** Each command's words, with every place in it that takes a value. */
function slotsOf(command, words = []) {
  const placed = command.registeredArguments.map((argument) => ({ words, flag: null, takes: argument.name() }));
  const flagged = command.options.flatMap(({ long, flags }) => {
    const takes = /[<[](.*)[>\]]/.exec(flags)?.[1];
    return takes ? { words, flag: long, takes, needs: placed.length } : [];
  });
  return [...placed, ...flagged, ...command.commands.flatMap((each) => slotsOf(each, [...words, each.name()]))];
}
const namesFile = ({ takes }) => /file|dir|folder|path|command/i.test(takes);

/** A file that would be noticed if it were read, one if it were written, and a command if it were run. */
function baits() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'secret'), 'Swordfish 1 2 3 4\n');
  const values = [join(folder, 'secret'), join(folder, 'written'), `touch ${join(folder, 'ran')}`];
  const untouched = () =>
    readdirSync(folder).join() === 'secret' && readFileSync(values[0], 'utf8').startsWith('Sword');
  return { values, untouched };
}

/** Every slot that a local user has, filled with each bait, in a command that needs no terminal. */
function attempts(values) {
  const more = { cats: ['--plain'], comets: ['--script', 'F'], bot: ['cats/clowder'] };
  return slotsOf(commandTree(LOCAL)).flatMap(({ words, flag }) =>
    values.map((value) => [...words, ...(flag ? [flag, value, ...(more[words[0]] ?? [])] : [value])]),
  );
}

test('no command that a visitor has takes a file or a command, and those of a local user do', () => {
  expect(
    slotsOf(commandTree(LOCAL))
      .filter(namesFile)
      .map(({ flag }) => flag),
  ).toEqual(expect.arrayContaining(['--run', '--record', '--layout', '--data', null]));
  expect(slotsOf(commandTree(REMOTE)).filter(namesFile)).toEqual([]);
});

test('whatever a visitor puts wherever a value goes, no file is read or written and nothing is run', async () => {
  const arcade = await startArcade();
  const { values, untouched } = baits();
  for (const argv of attempts(values)) {
    const answer = await remote(arcade, argv.map((word) => `'${word}'`).join(' '), { input: '' });
    expect(JSON.stringify(answer), argv.join(' ')).not.toContain('Swordfish');
  }
  expect(untouched()).toBe(true);
});

test('the web server sends no file but those of its page', async () => {
  const arcade = await startArcade({ web: {} });
  const { values, untouched } = baits();
  for (const path of [values[0], `/..${values[0]}`, '/../package.json', '/%2e%2e/cli.js', '/../cli.js'])
    expect((await request(arcade, path)).statusCode).toBe(404);
  await arcade.close();
  expect(untouched()).toBe(true);
});

test('the same baits are taken locally, and not at a kiosk', () => {
  const { values, untouched } = baits();
  const [secret, written, touch] = values;
  const tries = [
    ['check', secret],
    ['comets', '--script', 'F', '--record', written],
    ['bot', 'cats/clowder', '--run', touch],
  ];
  expect(tries.map((argv) => run(['--kiosk', ...argv]).status)).toEqual([2, 2, 2]);
  expect(untouched()).toBe(true);
  expect(tries.map((argv) => run(argv).stderr)[0]).toContain('Swordfish');
  expect([written, touch.slice('touch '.length)].map(existsSync)).toEqual([true, true]);
});

test('only the local host can start a process', () => {
  const sources = readdirSync('source', { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const starters = sources.filter((path) =>
    readFileSync(join('source', path), 'utf8').includes("'node:child_process'"),
  );
  expect(starters).toEqual([join('arcade', 'cli', 'local', 'child.ts')]);
});
