import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { playBothWays } from './both-ways.js';

const cats = (...flags) => ['cats', '--seed', 'a', ...flags];
const comets = (...flags) => ['comets', '--seed', 'a', ...flags];

/** Each cell's character and ink, as a terminal would show them. */
async function inksOf(ansi) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, convertEol: true, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(ansi, resolve));
  const exact = (cell) => {
    if (!cell.isFgPalette()) return cell.getFgColor();
    const steps = [36, 6, 1].map((place) => Math.floor((cell.getFgColor() - 16) / place) % 6);
    return steps.reduce((rgb, step) => rgb * 256 + (step && 55 + 40 * step), 0);
  };
  return Array.from({ length: 80 * 24 }, (_, at) =>
    terminal.buffer.active.getLine(Math.floor(at / 80)).getCell(at % 80),
  )
    .filter((cell) => cell.getChars().trim())
    .map((cell) => `${cell.getChars()} ${exact(cell).toString(16)} ${cell.isBold() ? 'bold' : ''}`);
}

test.each([
  ['the menu', [], ['down', 'down']],
  ['the cats grid, played by the keypad', cats(), ['7', 'begin', 300]],
  ['Comets in braille', comets(), ['space', 500]],
])('%s is the same on stock Ink, colours too', async (_, args, steps) => {
  const { stock, shipped, stockAnsi, shippedAnsi } = await playBothWays(args, steps);
  expect(stock).toBe(shipped);
  expect(await inksOf(stockAnsi)).toEqual(await inksOf(shippedAnsi));
  expect(stock).toMatchSnapshot();
});

/** Each is compared after every step. The sign shows that the steps led to the screen that is meant. */
const SCREENS = {
  help: [[], ['?', 'right', 'down', 'right'], 'How to play'],
  'settings, and their dialog': [[], [/Settings/, 'enter'], 'Your name'],
  'rebinding keys': [[], [/Settings/, /Keys/, 'enter'], 'Press'],
  scores: [['--calm', 'cats', '--easy', '--day', '2026-03-14'], ['7', '4', 'b', /Scores/, 'right'], 'Scores'],
  'a puzzle, and its result': [['--calm', 'cats', '--easy', '--day', '2026-03-14'], ['7', '4', 2000], 'par 2'],
  'a duel': [['--calm', ...cats('--mode', 'duel', '--bots', 'easy')], ['5', 1000], 'Duel'],
  'Comets, paused': [comets('--mode', 'arcade'), ['space', 200, 'p'], 'Paused'],
  'the puzzles': [['--calm'], ['2', /All puzzles/], 'Puzzles'],
  'setting up a game': [['--calm'], ['2', /Set up/, 'right'], 'Cats'],
  Voyage: [comets('--mode', 'voyage'), [], 'Ready'],
  Melee: [comets('--mode', 'melee', '--bots', 'easy'), [], 'Ready'],
  'the levels': [['--calm'], ['1', /Levels/], 'Levels'],
  'the editor': [['edit', 'comets.txt'], ['tab'], 'comets.txt'],
  'a replay': [['replay', 'test/games/golden/cats-clowder.rules-1.replay'], ['space'], 'Clowder'],
  'a dialog in ASCII': [['--glyphs', 'ascii', ...comets()], [], '+---'],
  'a small window': [[], ['?', 'down'], 'How to play', { columns: 40, rows: 16 }],
  'a window that is too small': [cats(), [], 'needs', { columns: 30, rows: 8 }],
};

test.each(Object.entries(SCREENS))(
  '%s: stock Ink draws what the program does',
  async (_, [args, steps, sign, size]) => {
    const { stock, shipped } = await playBothWays(args, steps, size);
    expect(stock).toBe(shipped);
    expect(stock).toContain(sign);
    expect(stock).toMatchSnapshot();
  },
);
