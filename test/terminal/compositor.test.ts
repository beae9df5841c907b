import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOLD, backgroundOf, CHARACTER, INVERSE, SPILL, toneOf } from '../../source/kit/canvas/cell.js';
import { GLYPH_SETS, glyphOf } from '../../source/kit/canvas/glyphs.js';
import { Grid } from '../../source/kit/canvas/grid.js';
import { styleOf } from '../../source/kit/canvas/look.js';
import { coloursOf } from '../../source/kit/canvas/theme.js';
import { TONES, toneNumber } from '../../source/kit/canvas/tone.js';
import { ByteWriter } from '../../source/kit/terminal/byte-writer.js';
import { Compositor } from '../../source/kit/terminal/compositor.js';
import { Differ } from '../../source/kit/terminal/differ.js';
import { parseLine, putLine } from '../../source/kit/terminal/ink-frame.js';
import { Palette } from '../../source/kit/terminal/palette.js';
import { ENTER } from '../../source/kit/terminal/sequences.js';
import { emulator } from '../support/emulator.js';

const [COLUMNS, ROWS] = [14, 5];
const tone = fc.constantFrom(...TONES);
const look = fc.oneof(fc.record({ tone }), fc.record({ tone, on: tone, bold: fc.boolean(), inverse: fc.boolean() }));
const piece = fc.constantFrom('a', 'word', ' ', '⠁⣿', '⡀ ⢀', '─╮', '█▀', '→', '★ x', '猫', 'é');
/** A frame as rows of pieces side by side, most of them blank, as in a game. */
const frame = fc.array(
  fc.array(fc.oneof(fc.constant([' ', {}]), fc.constant(['    ', {}]), fc.tuple(piece, look)), { maxLength: 9 }),
  { minLength: ROWS, maxLength: ROWS },
);

function gridOf(rows) {
  const grid = new Grid(COLUMNS, ROWS);
  for (const [row, pieces] of rows.entries())
    pieces.reduce((at, [text, each]) => grid.write(at, row, text, styleOf(each)), 0);
  return grid;
}

function written(write) {
  const out = new ByteWriter();
  write(out);
  return out.take().toString();
}

const update = (differ, grid) => written((out) => differ.update(grid, out));

test('characters of every length are spelt in UTF-8', () => {
  const text = 'a\x7f\x80é\u07ff\u0800⣿\uffff\u{10000}🐈'.repeat(100);
  const spell = (out) => [...text].map((character) => out.character(character.codePointAt(0)));
  expect(written(spell)).toBe(text);
});

const CUBE = [0, 95, 135, 175, 215, 255];
const inCube = (number) => [36, 6, 1].reduce((rgb, weight) => rgb * 256 + CUBE[Math.floor(number / weight) % 6], 0);
const inkOf = (cell) => (cell.isFgPalette() ? inCube(cell.getFgColor() - 16) : cell.getFgColor());
const paperOf = (cell) => (cell.isBgPalette() ? inCube(cell.getBgColor() - 16) : cell.getBgColor());

const shownAt = (screen, index) =>
  screen.terminal.buffer.active.getLine(Math.floor(index / COLUMNS)).getCell(index % COLUMNS);

test.each(['auto', 'light'])('the bytes reproduce every cell of every frame, in the %s theme', async (theme) => {
  const colours = coloursOf(theme, 'dark');
  const property = fc.asyncProperty(fc.array(frame, { minLength: 2, maxLength: 5 }), async (frames) => {
    const screen = emulator(COLUMNS, ROWS);
    const differ = new Differ(COLUMNS, ROWS, new Palette(colours, 'true'), 'braille');
    for (const grid of frames.map(gridOf)) {
      await screen.write(ENTER.replace('1049', '7') + update(differ, grid));
      const wanted = [...grid.cells].map((cell) => {
        const inked = (cell & CHARACTER) !== 0x20 || cell & INVERSE;
        const paper = TONES[backgroundOf(cell)] === 'plain' ? 'paper' : TONES[backgroundOf(cell)];
        return [
          (cell & CHARACTER) === SPILL ? ' ' : String.fromCodePoint(cell & CHARACTER),
          colours.of.get(paper) ?? -1,
          Boolean(cell & INVERSE),
          inked && [colours.of.get(TONES[toneOf(cell)]) ?? -1, Boolean(cell & BOLD)],
        ];
      });
      const shown = wanted.map(([, , , inked], index) => {
        const cell = shownAt(screen, index);
        return [
          cell.getChars() || ' ',
          paperOf(cell),
          Boolean(cell.isInverse()),
          inked && [inkOf(cell), Boolean(cell.isBold())],
        ];
      });
      expect(shown).toEqual(wanted);
      expect(update(differ, grid)).toBe('');
    }
    expect(screen.terminal.buffer.active.baseY).toBe(0);
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test.each(['true', '256', '16', 'none'].flatMap((depth) => GLYPH_SETS.map((glyphs) => [depth, glyphs])))(
  'with %s colours and %s glyphs, the characters are right and nothing richer is sent',
  async (depth, glyphs) => {
    const screen = emulator(COLUMNS, ROWS);
    const differ = new Differ(COLUMNS, ROWS, new Palette(coloursOf('auto', 'dark'), depth), glyphs);
    let sent = '';
    for (const grid of fc.sample(frame, { seed: 3, numRuns: 30 }).map(gridOf)) {
      const bytes = update(differ, grid);
      sent += bytes;
      await screen.write(`\x1b[?7l${bytes}`);
      const rows = Array.from({ length: ROWS }, (_, row) => [...grid.cells.slice(row * COLUMNS, (row + 1) * COLUMNS)]);
      const wanted = rows.map((cells) =>
        cells
          .filter((cell) => cell & CHARACTER)
          .map((cell) => glyphOf(cell, glyphs))
          .join('')
          .trimEnd(),
      );
      expect(
        screen
          .picture()
          .split('\n')
          .map((line) => line.trimEnd()),
      ).toEqual(wanted);
    }
    expect(/38;2;/.test(sent)).toBe(depth === 'true');
    expect(/38;5;/.test(sent)).toBe(depth === '256' || depth === 'true');
    expect(/[[;][39]\d[;m]/.test(sent)).toBe(depth !== 'none');
    expect(/[⠀-⣿]/.test(sent)).toBe(glyphs === 'braille');
    expect(/[^\0-\x7f]/.test(sent)).toBe(glyphs !== 'ascii');
    expect(sent).not.toContain('\u2800');
  },
);

async function composed(text, paint = () => {}) {
  const compositor = new Compositor();
  const screen = emulator(8, 2);
  compositor.reset({ columns: 8, rows: 2 }, new Palette(coloursOf('auto', 'dark'), 'true'), 'braille');
  compositor.add({ locate: () => ({ column: 1, row: 0, columns: 6, rows: 1 }), paint });
  const grid = new Grid(10, 3);
  for (const [row, line] of text.split('\n').entries()) putLine(parseLine(line), grid, 0, row);
  compositor.setText(grid);
  const bytes = written((out) => compositor.compose(0, out));
  await screen.write(bytes);
  return { bytes, picture: screen.picture() };
}

test("Ink's text covers a canvas where it has a character or a background", async () => {
  const { picture } = await composed(
    `  x \x1b[48;5;${toneNumber('paper')}m \x1b[49m\nbelow`,
    (surface) => void surface.text(0, 0, '123456789'),
  );
  expect(picture).toBe(' 1x3 56\nbelow');
});

test("no sequence in Ink's text reaches the terminal", async () => {
  const { bytes } = await composed('\x1b]0;x\x07\x1b[3J\x9b');
  expect(bytes).not.toMatch(/\x1b\]|\x1b\[3J|\x07|\x9b/);
});

test('the cells beside a block that goes are written again, since some fonts draw into them', () => {
  const differ = new Differ(COLUMNS, ROWS, new Palette(coloursOf('auto', 'dark'), 'true'), 'braille');
  update(differ, gridOf([[['ab█cd', {}]]]));
  expect(update(differ, gridOf([[['ab cd', {}]]]))).toMatch(/[^a]b c$/);
});

test('the last of an odd number of cells is sent, and a screen of few cells too', () => {
  const differ = new Differ(3, 1, new Palette(coloursOf('auto', 'dark'), 'none'), 'ascii');
  const grid = new Grid(3, 1);
  update(differ, grid);
  grid.write(2, 0, 'z', 0);
  expect(update(differ, grid)).toMatch(/\[1;3Hz$/);
  expect(update(differ, grid)).toBe('');
});

test('a layer that goes leaves nothing behind, and the text round it stays', () => {
  const [compositor, text] = [new Compositor(), new Grid(3, 2)];
  compositor.reset({ columns: 3, rows: 2 }, new Palette(coloursOf('auto', 'dark'), 'true'), 'braille');
  text.write(0, 1, 'key', 0);
  compositor.setText(text);
  const paint = (surface, now) => void surface.text(now, 0, 'o');
  const remove = compositor.add({ locate: () => ({ column: 0, row: 0, columns: 3, rows: 1 }), paint });
  const pictureAt = (now) => {
    compositor.paint(now);
    return compositor.frame.lines();
  };
  expect([pictureAt(0), pictureAt(1)]).toEqual([
    ['o  ', 'key'],
    [' o ', 'key'],
  ]);
  remove();
  expect(pictureAt(2)).toEqual(['   ', 'key']);
});
