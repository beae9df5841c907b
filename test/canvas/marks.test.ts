import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Grid } from '../../source/kit/canvas/grid.js';
import { textWidth } from '../../source/kit/canvas/width.js';
import { parseLine } from '../../source/kit/terminal/ink-frame.js';
import { play, scratchFolder } from '../support/program.js';

function written(text, columns = 12) {
  const grid = new Grid(columns, 1);
  grid.write(0, 0, text, 0);
  return grid;
}

test.each([
  ['Zoe\u0308', 'Zoë', 3],
  ['น้ำผึ้ง', 'น้ำผึ้ง', 4],
  ['हिंदू', 'हिंदू', 3],
  ['한글'.normalize('NFD'), '한글', 4],
  ['がき'.normalize('NFD'), 'がき', 4],
  ['\u0308a \u0308b', 'a b', 3],
  ['♥\ufe0f\u202e', '♥', 1],
  [`x${'\u0301'.repeat(50)}`, 'x\u0301\u0301\u0301', 1],
])('%s is drawn as %s, on a canvas and through Ink alike', (text, drawn, columns) => {
  const grid = written(text);
  expect([grid.lines()[0].trimEnd(), textWidth(text)]).toEqual([drawn, columns]);
  expect(parseLine(text)).toEqual([...grid.cells.subarray(0, columns)]);
});

test('the mark of a letter that is cut off goes with it', () => {
  expect(written('ane\u0303', 2).lines()).toEqual(['an']);
});

test('marks are still drawn after more combinations than a cell can number', () => {
  for (let letter = 0x4e00; letter < 0x9e00; letter++) written(`${String.fromCodePoint(letter)}\u0301\u0302`);
  expect(written('ก้', 1).lines()).toEqual(['ก้']);
});

test("a level's name reaches a real terminal whole", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'level.txt'), '# name: Zoe\u0308 น้ำผึ้ง\nLarge 90 80 0.7 0.2\n');
  await play(['comets', '--layout', '.', '--level', '1'], { cwd }).sees('Zoë น้ำผึ้ง');
});
