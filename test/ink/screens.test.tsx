import { expect, test } from 'vitest';
import { playBothWays } from './both-ways.js';

const SCREENS = {
  menu: [[], []],
  down: [[], ['down', 'down']],
  help: [[], ['?']],
  help2: [[], ['?', 'right', 'down', 'right', 'right']],
  cats: [
    ['cats', '--seed', 'a'],
    ['5', 2000, 'begin', 2000],
  ],
  comets: [['comets', '--seed', 'a'], []],
  comets2: [
    ['comets', '--seed', 'a'],
    ['space', 1000],
  ],
  paused: [
    ['comets', '--seed', 'a'],
    ['space', 500, 'p'],
  ],
  settings: [[], ['up', 'up', 'up', 'enter']],
  ascii: [['--glyphs', 'ascii', 'comets', '--seed', 'a'], []],
};

test.each(Object.entries(SCREENS))('%s', async (_, [args, steps]) => {
  const { shipped, stock } = await playBothWays(args, steps);
  expect(stock).toBe(shipped);
});
