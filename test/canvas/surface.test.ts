import { expect, test } from 'vitest';
import { toneOf } from '../../source/canvas/cell.js';
import { Grid } from '../../source/canvas/grid.js';
import { Surface } from '../../source/canvas/surface.js';
import { toneNumber } from '../../source/canvas/tone.js';

function drawn(draw, edges = 'clip') {
  const grid = new Grid(5, 1);
  draw(new Surface(grid, { column: 1, row: 0, columns: 3, rows: 1 }, edges));
  return grid;
}

test.each([
  ['a line', (surface) => surface.line(0, 0, 3, 3), 'clip', ' ⠑⢄  '],
  ['a line over the edge', (surface) => surface.line(4, 0, 6, 0), 'clip', '   ⠉ '],
  ['a line that wraps', (surface) => surface.line(4, -1, 6, -1), 'wrap', ' ⡀ ⣀ '],
  ['text that is cut', (surface) => surface.text(-1, 0, 'abcde'), 'clip', ' bcd '],
  ['a wide character that does not fit', (surface) => surface.text(0, 0, '猫猫'), 'clip', ' 猫  '],
])('%s', (_, draw, edges, picture) => expect(drawn(draw, edges).lines()).toEqual([picture]));

test.each([[['red', 'greyDim']], [['greyDim', 'red']]])('a threat has its cell to itself, in the order %j', (order) => {
  const grid = drawn((surface) => {
    for (const tone of order) surface.pen(tone).dot(tone === 'red' ? 0 : 1, 0);
  });
  expect(grid.lines()).toEqual([' ⠁   ']);
  expect(toneOf(grid.cells[1])).toBe(toneNumber('red'));
});
