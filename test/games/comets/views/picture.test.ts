import { expect, test } from 'vitest';
import { arcade } from '../../../../source/games/comets/engine/arcade/arcade.js';
import { FIELD } from '../../../../source/games/comets/engine/arcade/tuning.js';
import { createAutopilot } from '../../../../source/games/comets/engine/autopilot.js';
import { arcadeView } from '../../../../source/games/comets/views/modes/arcade.js';
import { Lens } from '../../../../source/games/comets/views/picture/lens.js';
import { Scene } from '../../../../source/games/comets/views/picture/scene.js';
import { ShipPicture } from '../../../../source/games/comets/views/picture/ship.js';
import { BLANK, toneOf } from '../../../../source/kit/canvas/cell.js';
import { Grid } from '../../../../source/kit/canvas/grid.js';
import { Surface } from '../../../../source/kit/canvas/surface.js';
import { TONES } from '../../../../source/kit/canvas/tone.js';
import { Match } from '../../../../source/kit/rules/match.js';

const SHIP = { x: 468, y: 240, vx: 0, vy: 0, radius: 18, angle: 0, thrusting: false, shielded: false, safeTicks: 0 };

function drawn(draw) {
  const grid = new Grid(78, 20);
  draw(new Lens(new Surface(grid), FIELD, 156, 80));
  return grid;
}

const tonesOf = (grid) => new Set([...grid.cells].filter((cell) => cell !== BLANK).map((cell) => TONES[toneOf(cell)]));

test.each([false, true])('the nose leads at every heading (coarse: %s)', (coarse) => {
  for (let eighth = 0; eighth < 8; eighth++) {
    const angle = (eighth * Math.PI) / 4;
    const { cells } = drawn((lens) => new ShipPicture().draw(lens, { ...SHIP, angle }, 0, coarse));
    const nose = cells.findIndex((cell) => cell !== BLANK && TONES[toneOf(cell)] === 'plain');
    const [x, y] = [(nose % 78) - 39, 2 * (Math.floor(nose / 78) - 10)];
    expect((x * Math.sin(angle) + y * Math.cos(angle)) / Math.hypot(x, y)).toBeGreaterThan(0.7);
  }
});

test.each([false, true])('a ship takes a hue and a mark, and a faint one is all decoration (coarse: %s)', (coarse) => {
  const styled = (style) => drawn((lens) => new ShipPicture().draw(lens, SHIP, 0, coarse, style));
  expect(tonesOf(styled({ hue: 'pink', other: true }))).toEqual(new Set(['pink', 'plain']));
  expect(styled({ mark: '2' }).lines().join('')).toContain('2');
  expect(tonesOf(styled({ hue: 'grey', faint: true }))).toEqual(new Set(['greyDim']));
});

test('points are shown whole or not at all', () => {
  const match = new Match(arcade, 'a', {});
  const scene = new Scene(match, arcadeView, { calm: false, coarse: false });
  const pilot = createAutopilot();
  const [earned, shown] = [new Set(), new Set()];
  scene.follow();
  for (let tick = 0; tick < 900; tick++) {
    match.play(pilot(match.store.getState().snapshot));
    for (const { points } of match.store.getState().snapshot.events) if (points) earned.add(`+${points}`);
    const picture = drawn((lens) => scene.draw(lens, scene.time(0))).lines();
    for (const text of picture.join(' ').match(/\+\d*|\d+/g) ?? []) shown.add(text);
  }
  expect(shown.size).toBeGreaterThan(3);
  expect([...shown].filter((text) => !earned.has(text))).toEqual([]);
});

test('a layer is drawn until it is taken away', () => {
  const scene = new Scene(new Match(arcade, 'a', {}), arcadeView, { calm: false, coarse: false });
  const stop = scene.add({ under: (frame) => frame.drawShip({ ...SHIP, x: 100 }, { hue: 'pink', faint: true }) });
  expect(tonesOf(drawn((lens) => scene.draw(lens, 0)))).toContain('pinkDim');
  stop();
  expect(tonesOf(drawn((lens) => scene.draw(lens, 0)))).not.toContain('pinkDim');
});
