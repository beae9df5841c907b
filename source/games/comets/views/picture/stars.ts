import { nearestDot } from '../../../../kit/canvas/plotter.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Point } from '../../engine/field.js';
import type { Lens } from './lens.js';
import { scatter } from './scatter.js';

/** Far to near: each layer's tone, its cells to a star, and the share of the ship's travel by which it slides back. */
const LAYERS = [
  { tone: 'blueDim', cellsEach: 90, slide: 0.02 },
  { tone: 'greyDim', cellsEach: 150, slide: 0.06 },
] as const;

/** How far each layer has slid once the ship has come so far, as dots across and down in turn. */
export function starShifts({ scaleX, scaleY }: Lens, travel: Point): number[] {
  const shifts = [];
  for (const { slide } of LAYERS)
    shifts.push(nearestDot(-travel.x * scaleX * slide), nearestDot(-travel.y * scaleY * slide));
  return shifts;
}

export function drawStars(surface: Surface, shifts: readonly number[]): void {
  const { columns, rows, width, height } = surface;
  const sky = surface.part({ column: 0, row: 0, columns, rows }, 'wrap');
  for (const [layer, { tone, cellsEach }] of LAYERS.entries()) {
    const [left = 0, top = 0] = shifts.slice(2 * layer);
    sky.pen(tone);
    for (let star = Math.floor((columns * rows) / cellsEach); star > 0; star--)
      sky.dot(left + scatter(star, layer) * width, top + scatter(star, layer + 2) * height);
  }
}
