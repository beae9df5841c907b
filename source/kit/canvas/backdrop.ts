import { BLANK } from './cell.js';
import { Grid } from './grid.js';
import { Surface } from './surface.js';

/**
 * A part of a picture that seldom changes. It is drawn when its inputs or its size do, and copied in between. It hides
 * whatever is under it.
 */
export class Backdrop {
  private inputs: readonly unknown[] = [];
  private grid = new Grid(0, 0);

  paint(surface: Surface, inputs: readonly unknown[], draw: (surface: Surface) => void): void {
    const fits = surface.columns === this.grid.columns && surface.rows === this.grid.rows;
    if (!fits || !this.has(inputs)) {
      if (fits) this.grid.cells.fill(BLANK);
      else this.grid = new Grid(surface.columns, surface.rows);
      draw(new Surface(this.grid));
      this.inputs = inputs;
    }
    this.repeat(surface);
  }

  /** Paints it as it last was, on a surface of the same size. */
  repeat(surface: Surface): void {
    surface.copy(this.grid);
  }

  private has(inputs: readonly unknown[]): boolean {
    return inputs.length === this.inputs.length && inputs.every((input, index) => input === this.inputs[index]);
  }
}
