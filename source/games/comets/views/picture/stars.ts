import type { Surface } from '../../../../canvas/surface.js';
import type { Point } from '../../engine/field.js';
import { scatter } from './scatter.js';

/** Far to near: each layer's tone, its cells to a star, and the share of the ship's travel by which it slides back. */
const LAYERS = [
  { tone: 'blueDim', cellsEach: 90, slide: 0.02 },
  { tone: 'greyDim', cellsEach: 150, slide: 0.06 },
] as const;

/** `travel` is how far the ship has come, in dots. */
export function drawStars(surface: Surface, travel: Point): void {
  const { width, height } = surface;
  for (const [layer, { tone, cellsEach, slide }] of LAYERS.entries()) {
    surface.pen(tone);
    for (let star = Math.floor((surface.columns * surface.rows) / cellsEach); star > 0; star--) {
      const x = Math.floor(scatter(star, layer) * width - travel.x * slide) % width;
      const y = Math.floor(scatter(star, layer + 2) * height - travel.y * slide) % height;
      surface.dot(x < 0 ? x + width : x, y < 0 ? y + height : y);
    }
  }
}
