import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../../../source/games/cats/engine/board.js';
import { classic } from '../../../../source/games/cats/engine/modes.js';
import { artsFor, artsOf } from '../../../../source/games/cats/views/picture/art.js';
import { seat } from '../../../../source/games/cats/views/picture/crowd.js';
import { layOut, needsOf } from '../../../../source/games/cats/views/picture/layout.js';
import { NO_INSIGHT } from '../../../../source/games/cats/views/play/insight.js';
import { paintScene } from '../../../../source/games/cats/views/scene.js';
import { glyphOf } from '../../../../source/kit/canvas/glyphs.js';
import { Grid } from '../../../../source/kit/canvas/grid.js';
import { Surface } from '../../../../source/kit/canvas/surface.js';

const within = (inner, outer) =>
  inner.column >= outer.column &&
  inner.row >= outer.row &&
  inner.column + inner.columns <= outer.column + outer.columns &&
  inner.row + inner.rows <= outer.row + outer.rows;

const games = fc.record({
  mode: fc.constantFrom('classic', 'puzzle'),
  size: fc.integer({ min: 3, max: 9 }),
  cats: fc.integer({ min: 2, max: 99 }),
  glyphs: fc.constantFrom('blocks', 'ascii'),
  wider: fc.nat(150),
  taller: fc.nat(50),
});

function laidOut({ mode, size, wider, taller }) {
  const needs = needsOf(mode, { size, cats: 8 }, 1);
  const room = { column: 0, row: 0, columns: needs.columns + wider, rows: needs.rows - 1 + taller };
  return { room, ...layOut(new Board(size), mode, room, 8) };
}

test('in any room that is enough, the board, the panel and the footer fit and keep apart', () => {
  const fits = fc.property(games, (game) => {
    const { room, lawn, panels, footer } = laidOut(game);
    const areas = [lawn.area, ...panels, footer];
    const apart = (a, b) => a.column + a.columns <= b.column || a.row + a.rows <= b.row;
    expect(areas.filter((area) => !within(area, room))).toEqual([]);
    expect(areas.filter((area, index) => !areas.slice(0, index).every((earlier) => apart(earlier, area)))).toEqual([]);
    expect(panels[0].columns).toBeGreaterThanOrEqual(14);
    expect(footer.rows).toBeGreaterThan(0);
  });
  fc.assert(fits, { seed: 1, numRuns: 500 });
});

test('a crowd keeps to its square, the dog always shows, and cats that do not are counted', () => {
  const countable = fc.property(games, (game) => {
    const { lawn } = laidOut(game);
    const { dogs, cats, counts } = seat(
      lawn,
      { cats: Array(game.cats).fill(2), dogs: [2] },
      artsFor(game.glyphs, game.mode === 'puzzle' ? 'lettered' : 'plain'),
      game.mode === 'puzzle' ? 'apart' : 'by number',
    );
    const shown = [dogs[0], ...cats.filter(({ hidden }) => !hidden)];
    expect(shown.every((spot) => within({ ...spot.art, ...spot }, lawn.inside(2)))).toBe(true);
    expect(new Set(shown.map(({ column, row }) => `${column},${row}`)).size).toBe(shown.length);
    expect(counts.map(({ text }) => text)).toEqual(
      shown.length > game.cats ? [] : [`${shown.length > 1 ? '×' : '+'}${game.cats}`],
    );
    for (const { column, row, text } of counts) {
      expect(within({ column, row, columns: text.length, rows: 1 }, lawn.inside(2))).toBe(true);
      expect(shown.some((spot) => within({ column, row, columns: 1, rows: 1 }, { ...spot.art, ...spot }))).toBe(false);
    }
  });
  fc.assert(countable, { seed: 1, numRuns: 500 });
});

test('every sheet of art is a rectangle, with a cat and a dog of one size', () => {
  for (const { cat, dog, columns } of [...artsOf('blocks'), ...artsOf('ascii')]) {
    expect([...cat, ...dog].filter((line) => line.length !== columns)).toEqual([]);
  }
});

test('in ASCII the animals are line drawings', () => {
  const setup = classic.parseSetup({});
  const engine = classic.start('tabby', setup);
  engine.step([5]);
  const room = { column: 0, row: 0, columns: 80, rows: 23 };
  const grid = new Grid(room.columns, room.rows);
  const scene = { seed: 'tabby', setup, snapshot: engine.snapshot(), aids: [], glyphs: 'ascii', insight: NO_INSIGHT };
  paintScene(new Surface(grid, room), layOut(new Board(3), 'classic', room, 10), scene);
  const lines = grid.lines().map((line) => [...line].map((each) => glyphOf(each.codePointAt(0), 'ascii')).join(''));
  expect(lines.map((line) => line.trimEnd()).join('\n')).toMatchSnapshot();
});
