// What a new game gets without writing it, shown on two games that the arcade has never heard of.

import { useLayoutEffect } from 'react';
import { describe, expect, test } from 'vitest';
import { game as gameScreens, menu } from '../../source/arcade/cli/screens.js';
import { allRules } from '../../source/kit/game/catalogue.js';
import { verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { remote, sit, startArcade } from '../server/test-arcade.js';
import { makeKey } from '../server/test-client.js';
import { clickOn } from '../support/pointing.js';
import { renderScreen, testVenue } from '../support/render-screen.js';
import { TOYS } from './catalogue.js';
import { startToy } from './played.js';
import { screens } from './snake/screens.js';

const open = (venue = testVenue({ catalogue: TOYS })) => renderScreen(menu(), { venue });
const snakeOn = (screen) => /^.*@/m.exec(screen.picture())[0].length;

async function snakeUnderWay() {
  const screen = await open();
  screen.press('1');
  screen.wait(1000);
  expect(screen.picture()).toContain('Ready?');
  screen.press('right');
  screen.wait(500);
  expect(screen.picture()).toContain('Score 1');
  return screen;
}

/** Starts the game, and never stops it. */
function Careless({ match, role }) {
  useLayoutEffect(() => role.setRunning(true), [role.setRunning]);
  return <screens.View match={match} role={role} />;
}

describe('a game of ticks', () => {
  test.each([
    ['P', (screen) => screen.press('p'), () => {}],
    ['the help page', (screen) => screen.press('?'), (screen) => screen.press('escape')],
    ['a window too small', (screen) => screen.resize('20x5'), (screen) => screen.resize('80x24')],
    ['a lost focus', (screen) => screen.send({ type: 'focus', focused: false }), () => {}],
  ])('is paused by %s', async (_, leave, comeBack) => {
    const screen = await snakeUnderWay();
    const at = snakeOn(screen);
    leave(screen);
    screen.wait(5000);
    comeBack(screen);
    expect(screen.picture()).toContain('Paused');
    screen.press('enter');
    expect(snakeOn(screen)).toBe(at);
    screen.wait(200);
    expect(snakeOn(screen)).toBe(at + 2);
  });

  test('is stopped behind help even if its view never asks for that', async () => {
    const [snake] = TOYS;
    const careless = { ...snake, loadScreens: async () => ({ ...screens, View: Careless, pausesItself: true }) };
    const screen = await open(testVenue({ catalogue: [careless] }));
    screen.press('1', '?');
    screen.wait(5000);
    screen.press('escape');
    expect(screen.picture()).toMatch(/^·o@/m);
  });

  test('has its keys in help, with Pause among them', async () => {
    const screen = await open();
    screen.press('?');
    expect(screen.picture()).toMatch(/Steer to the apples[\s\S]*Pause/);
  });

  test('has its own touch buttons and sounds in a browser', async () => {
    const notes = [];
    const venue = testVenue({ catalogue: TOYS });
    const screen = await renderScreen(menu(), { venue, tellPage: (note) => notes.push(note) });
    const pad = () => notes.findLast(({ type }) => type === 'state')?.state.pad;
    screen.press('1', 'enter');
    screen.wait(500);
    await expect.poll(() => pad()?.map(({ label, key }) => label + key)).toEqual(['◄left', '►right', '▲up', '▼down']);
    expect(notes.flatMap(({ sounds = [] }) => sounds)).toEqual([['noise', [2000, 500], 0.1, 0.5]]);
    screen.press('?');
    await expect.poll(pad).toBeUndefined();
  });

  test('is continued where it was left', async () => {
    const first = await snakeUnderWay();
    const left = first.picture();
    await first.close();
    const screen = await open(first.venue);
    await expect.poll(screen.picture).toContain('❯ Continue');
    screen.press('enter');
    await expect.poll(screen.picture).toContain('Paused');
    screen.press('enter');
    expect(screen.picture()).toBe(left);
  });

  test('is scored, and its replay is watched from Scores', async () => {
    const screen = await snakeUnderWay();
    screen.wait(5000);
    expect(screen.picture()).toContain('Game over');
    screen.press('escape');
    clickOn(screen, 'Scores');
    await expect.poll(screen.picture).toMatch(/Snake[\s\S]*\d points?/);
    expect(screen.picture()).not.toContain('race');
    screen.press('1');
    await expect.poll(screen.picture).toContain('Score 0');
    screen.press('end');
    expect(screen.picture()).toMatch(/Game over[\s\S]*■ End/);
  });

  test('has a daily challenge on the Today card', async () => {
    const screen = await open();
    screen.press('3', 'enter', 'enter');
    screen.wait(5000);
    screen.press('escape');
    await expect.poll(screen.picture).toMatch(/Snake +\d points?[\s\S]*Another attempt is practice/);
  });

  test('is played by a program, whose replay verifies', () => {
    const game = startToy('snake/classic', { seed: 'a' });
    expect(() => game.step({ key: 'jump' })).toThrow('"key" must be one of up, down, left, right');
    for (let step = 0; step < 4; step++) game.step({});
    while (!game.outcome) game.step({ key: 'up' });
    expect(game.state.score).toBeGreaterThan(0);
    const { outcome } = verifyReplay(parseReplay(game.replay()), allRules(TOYS)).store.getState();
    expect(outcome.score).toBe(game.state.score);
  });
});

describe('a game of turns', () => {
  test('has a built-in rival', async () => {
    const screen = await open();
    screen.press('2', '5');
    expect(screen.picture()).toMatch(/O to move[\s\S]*4 │ X │ 6/);
    screen.wait(1000);
    await expect.poll(screen.picture).toMatch(/X to move[\s\S]*│ O │/);
  });

  test('is kept in Scores, and its replay is watched from there', async () => {
    const screen = await renderScreen(gameScreens({ game: TOYS[1].modes[0].game, setup: {}, people: 2 }), {
      venue: testVenue({ catalogue: TOYS }),
    });
    screen.press(...'14253');
    expect(screen.picture()).toContain('X wins');
    await screen.close();
    const later = await open(screen.venue);
    clickOn(later, 'Scores', 'Recent');
    await expect.poll(later.picture).toContain('❯ Noughts and Crosses');
    later.press('enter');
    await expect.poll(later.picture).toContain('move 0 of 5');
    later.press('end');
    expect(later.picture()).toMatch(/X wins[\s\S]*X │ X │ X/);
  });

  /** How many of 30 games a program that takes the first free square wins and loses. */
  function record(bots) {
    const places = Array.from({ length: 30 }, (_, seed) => {
      const game = startToy('noughts/classic', { seed, bots });
      while (!game.outcome) game.step({ move: game.state.legal[0] });
      return game.outcome;
    });
    return { won: places.filter(({ won }) => won).length, lost: places.filter(({ place }) => place === 2).length };
  }

  test('has bots of different strengths, and refuses an illegal move', () => {
    expect(record('easy').won).toBeGreaterThan(15);
    const { won, lost } = record('hard');
    expect(won).toBe(0);
    expect(lost).toBeGreaterThan(20);
    expect(() => startToy('noughts/classic', {}).step({ move: 10 })).toThrow('"move" must be one of 1, 2, 3');
  });

  test('is cloned with its bot, for a program that looks ahead', () => {
    const game = startToy('noughts/classic', { seed: 'a' });
    const tried = game.clone().step({ move: 5 });
    expect(game.state.turn).toBe(0);
    expect(game.step({ move: 5 })).toEqual(tried);
  });

  test('is played by two friends in a room, over SSH', async () => {
    const arcade = await startArcade({ catalogue: TOYS });
    const ada = await sit(arcade, { key: makeKey(), command: 'noughts --private' });
    await ada.sees(/join \w{6}/);
    const [, code] = /join (\w{6})/.exec(ada.picture());
    const bob = await sit(arcade, { key: makeKey(), username: 'bob', command: `join ${code}` });
    for (const [turn, square] of [...'14253'].entries()) {
      const [player, mark] = turn % 2 === 0 ? [ada, 'X'] : [bob, 'O'];
      await player.sees(`${mark} to move`);
      player.type(square);
    }
    await bob.sees(/X wins[\s\S]*O │ O │ 6[\s\S]*X │ X │ X/);
  });
});

test.each([
  ['snake --seed a', /Snake[\s\S]*Ready\?/],
  ['noughts --bots easy', /Noughts and Crosses +X to move/],
])('the command "%s" opens its game', async (command, picture) => {
  const player = await sit(await startArcade({ catalogue: TOYS }), { command });
  await player.sees(picture);
});

test("each game's command has the flags that its definition calls for", async () => {
  const arcade = await startArcade({ catalogue: TOYS });
  const flagsOf = async (id) => (await remote(arcade, `${id} --help`)).stdout.match(/(?<=^ +)--[a-z]+/gm);
  expect(await flagsOf('snake')).toEqual(['--mode', '--seed', '--daily', '--glyphs', '--calm']);
  expect(await flagsOf('noughts')).toEqual([
    '--mode',
    '--seed',
    '--bots',
    '--players',
    '--private',
    '--glyphs',
    '--calm',
  ]);
  expect((await remote(arcade, '--help')).stdout).not.toMatch(/odds|check|^ +(cats|comets)/m);
});
