import { Shape } from '../../../../canvas/plotter.js';
import type { Surface } from '../../../../canvas/surface.js';
import type { Tone } from '../../../../canvas/tone.js';
import { scatter } from './scatter.js';

/** Far to near: each layer's tone, its cells to a star, and the share of the ship's travel by which it slides back. */
const LAYERS = [
  { tone: 'blueDim', cellsEach: 90, slide: 0.02 },
  { tone: 'greyDim', cellsEach: 150, slide: 0.06 },
] as const;

/** The sky behind a surface of one size. */
export class Stars {
  private readonly layers: readonly { readonly tone: Tone; readonly slide: number; readonly shape: Shape }[];
  private last: { readonly surface: Surface; readonly sky: Surface } | null = null;

  constructor({ columns, rows, width, height }: Surface) {
    this.layers = LAYERS.map(({ tone, cellsEach, slide }, layer) => {
      const shape = new Shape();
      for (let star = Math.floor((columns * rows) / cellsEach); star > 0; star--) {
        shape.dot(scatter(star, layer) * width, scatter(star, layer + 2) * height);
      }
      return { tone, slide, shape };
    });
  }

  /** The travel is how far the ship has come, in dots. */
  draw(surface: Surface, travelX: number, travelY: number): void {
    const { columns, rows, width, height } = surface;
    if (this.last?.surface !== surface) {
      this.last = { surface, sky: surface.part({ column: 0, row: 0, columns, rows }, 'wrap') };
    }
    const { sky } = this.last;
    for (const { tone, slide, shape } of this.layers) {
      sky.pen(tone).stamp(shape, (-travelX * slide) % width, (-travelY * slide) % height);
    }
  }
}
