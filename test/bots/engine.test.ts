import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CATALOGUE, GAMES } from '../../source/games/catalogue.js';
import { verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { CLI, run, scratchFolder } from '../support/program.js';

const BUILT = join(dirname(CLI), 'engine.js');
const { start, odds } = await import(pathToFileURL(BUILT).href);
const IDS = CATALOGUE.flatMap(({ modes }) => modes.map(({ game }) => game.id));
const actionFor = ({ legal }, step) => {
  const move = legal?.[step % legal.length];
  return legal ? { square: move, move } : { keys: 'LF' };
};

test('every game of the catalogue is published', () => {
  expect(new Set(IDS)).toEqual(new Set(GAMES.map(({ id }) => id)));
});

test('every mode has its types, which name no package', () => {
  const folder = join(dirname(CLI), 'types');
  // The Ink component's types name React, which is its user's own.
  const files = readdirSync(folder, { recursive: true }).filter((path) => /(?<!^ink)\.d\.ts$/.test(path));
  const types = files.map((path) => readFileSync(join(folder, path), 'utf8')).join('');
  expect(IDS.filter((id) => !types.includes(`"${id}": {`))).toEqual([]);
  expect(types.match(/(from '|import\(")[^.].*/g)).toBeNull();
});

test("a user's compiler knows each mode's state, action and options, with no other package installed", () => {
  const cwd = scratchFolder();
  cpSync(join(dirname(CLI), 'types'), cwd, { recursive: true });
  const lines = [
    "import { type Games, type CatsGames, start } from './engine.js';",
    "export const par: number = start('cats/puzzle', { level: 3 }).step({ square: 5 }).par;",
    "export const waves: number = start('comets/voyage', { ship: 'moth' }).rules.waves;",
    "export const named = (types: Games['cats/round']): CatsGames['cats/round'] => types;",
    "start('cats/classic').state.par;",
    "start('comets/arcade').step({ square: 5 });",
    "start('comets/voyage', { ship: 'raft' });",
    "start('chess');",
  ];
  writeFileSync(join(cwd, 'bot.ts'), lines.join('\n'));
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'bot.ts'];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd, encoding: 'utf8' });
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual([5, 6, 7, 8].map((line) => `bot.ts(${line}`));
});

describe.each(IDS)('%s', (id) => {
  function played() {
    const game = start(id, { seed: 'a' });
    for (let step = 0; step < 150 && !game.outcome; step++) game.step(actionFor(game.state, step));
    return game;
  }

  test('has a state and rules of plain JSON, which keep the seed to themselves', () => {
    const { state, rules } = start(id, { seed: 'a-secret' });
    expect(JSON.parse(JSON.stringify({ state, rules }))).toEqual({ state, rules });
    expect(JSON.stringify({ state, rules })).not.toContain('a-secret');
  });

  test('repeats exactly, and leaves a replay that verifies and cannot rank', () => {
    const game = played();
    expect(played().state).toEqual(game.state);
    const { steps, aids } = verifyReplay(parseReplay(game.replay()), GAMES).store.getState();
    expect([steps, aids]).toEqual([game.steps, expect.arrayContaining(['autopilot'])]);
  });

  test('shares nothing with its caller', () => {
    const wreck = (value) => {
      for (const key of Object.keys(value)) {
        if (value[key] && typeof value[key] === 'object') wreck(value[key]);
        else value[key] = 1;
      }
    };
    const [game, twin] = [start(id, { seed: 'a' }), start(id, { seed: 'a' })];
    const [action, rules] = [actionFor(game.state, 0), structuredClone(game.rules)];
    wreck([game.state, game.rules]);
    expect([game.step(action), start(id, { seed: 'a' }).rules]).toEqual([twin.step(action), rules]);
  });
});

test('the solver plays a game to its end', () => {
  const game = start('cats/classic', { seed: 'a', cats: 3 });
  while (!game.outcome) game.step({ square: odds(game.state.cats).best });
  expect(game.outcome).toEqual({ won: true, score: game.steps });
  expect(() => game.step({ square: 1 })).toThrow('the game is over');
  expect(odds([1, 1, 5])).toEqual(JSON.parse(run(['odds', '1', '1', '5', '--json']).stdout));
});

test('a Comets state has all of a script line, with ids and radii', () => {
  const game = start('comets/arcade', { seed: 'a' });
  for (let step = 0; step < 100; step++) game.step({ keys: 'LF' });
  const lines = run(['comets', '--mode', 'arcade', '--seed', 'a', '--script', 'LF*100']).stdout.trim().split('\n');
  expect(game.state).toMatchObject(JSON.parse(lines[99]));
  for (const things of [game.state.comets, game.state.shots]) {
    const ids = new Set(things.filter(({ id, radius }) => id > 0 && radius > 0).map(({ id }) => id));
    expect(ids.size).toBe(Math.max(2, things.length));
  }
});

test('a puzzle whose rolls run out is lost', () => {
  const game = start('cats/puzzle', { level: 20 });
  while (!game.outcome) game.step({ square: game.state.legal[0] });
  expect(game.outcome).toEqual({ won: false, score: null });
});

test.each([
  [() => start('pong'), 'unknown game "pong"; the games are comets/'],
  [() => start('cats/duel', { foo: 1 }), 'has no option "foo"; it has seed, players, seat, bots'],
  [() => start('comets/classic', { foo: 1 }), 'it has seed, layout, level'],
  [() => start('comets/arcade', { cats: 3 }), 'comets/arcade has no option "cats"'],
  [() => start('cats/classic', { cats: 1 }), 'cats must be a whole number from 2 to 99'],
  [() => start('cats/classic', { daily: true }), 'cats/classic has no daily challenge'],
  [() => start('comets/classic', { layout: 'nowhere.txt' }), 'nowhere.txt: no such file'],
  [() => start('cats/classic').step({ square: 10 }), '"square" is 10, but must be from 1 to 9'],
  [() => start('cats/classic').step({ square: '5' }), '"square" must be a number'],
  [() => start('cats/classic').step(5), 'an action must be an object'],
  [() => start('comets/classic').step({ keys: 'S' }), '"keys" has the unknown key "S"; use L, R, U, F'],
  [() => start('comets/classic').step(), 'step takes an action for each of your seats: 1, not 0'],
  [() => odds([1, 1]), 'already won'],
])('%s is refused', (call, message) => {
  expect(call).toThrow(message);
});

test('it loads no UI', () => {
  const packages = readFileSync(BUILT, 'utf8').matchAll(/^\/\/ node_modules\/([^/]+)/gm);
  expect([...new Set([...packages].map(([, name]) => name))].sort()).toEqual(['@exodus', 'valibot', 'zustand']);
});
