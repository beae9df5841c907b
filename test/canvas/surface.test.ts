import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Backdrop } from '../../source/kit/canvas/backdrop.js';
import { toneOf } from '../../source/kit/canvas/cell.js';
import { Grid } from '../../source/kit/canvas/grid.js';
import { Shape } from '../../source/kit/canvas/shape.js';
import { Surface } from '../../source/kit/canvas/surface.js';
import { toneNumber } from '../../source/kit/canvas/tone.js';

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

const dotsAt = fc.array(fc.tuple(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -70, max: 70 })));
const offset = fc.integer({ min: -50, max: 50 });

test.each(['clip', 'wrap'])('a shape stamps just the dots that were drawn into it, with edges that %s', (edges) => {
  const cellsOf = (draw) => {
    const grid = new Grid(44, 22);
    draw(new Surface(grid, { column: 2, row: 1, columns: 39, rows: 19 }, edges).pen('red'));
    return grid.lines();
  };
  const property = fc.property(dotsAt, dotsAt, offset, offset, (earlier, dots, left, top) => {
    const shape = new Shape();
    for (const [x, y] of earlier) shape.dot(x, y);
    shape.clear();
    for (const [x, y] of dots) shape.dot(x, y);
    const oneByOne = cellsOf((surface) => dots.map(([x, y]) => surface.dot(left + x, top + y)));
    expect(cellsOf((surface) => surface.stamp(shape, left, top))).toEqual(oneByOne);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a backdrop is drawn again only when its inputs change, and keeps to its surface', () => {
  const [backdrop, draw] = [new Backdrop(), vi.fn((blank) => blank.text(0, 1, 'abc'))];
  for (const inputs of [[1, 2], [1, 2], [1]]) {
    const grid = new Grid(4, 2);
    grid.write(0, 0, 'xxxx', 0);
    backdrop.paint(new Surface(grid, { column: 1, row: 0, columns: 2, rows: 2 }), inputs, draw);
    expect(grid.lines()).toEqual(['x  x', ' ab ']);
  }
  expect(draw).toHaveBeenCalledTimes(2);
});

test('a backdrop can be painted anywhere, on the grid or off it', () => {
  const place = fc.integer({ min: -3, max: 8 });
  const area = fc.record({ column: place, row: place, columns: place, rows: place });
  const property = fc.property(area, area, (outer, inner) => {
    const surface = new Surface(new Grid(5, 4), outer).part(inner);
    expect(() => new Backdrop().paint(surface, [], (blank) => blank.fill('redWash'))).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
