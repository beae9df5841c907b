import { BLANK } from './cell.js';
import { Grid } from './grid.js';
import { Surface } from './surface.js';

/** A part of a picture that seldom changes. It is drawn when its inputs or its size do, and copied in between. */
export class Backdrop {
  private inputs: readonly unknown[] = [];
  private grid = new Grid(0, 0);
  private marks = this.grid.marks();

  paint(surface: Surface, inputs: readonly unknown[], draw: (surface: Surface) => void): void {
    if (!this.fits(surface) || inputs.some((input, index) => input !== this.inputs[index])) {
      if (this.fits(surface)) this.grid.cells.fill(BLANK);
      else this.grid = new Grid(surface.columns, surface.rows);
      draw(new Surface(this.grid));
      this.inputs = inputs;
      this.marks = this.grid.marks();
    }
    this.repeat(surface);
  }

  /** Paints it as it last was, on a surface of the same size. */
  repeat(surface: Surface): void {
    surface.copy(this.marks);
  }

  private fits({ columns, rows }: Surface): boolean {
    return columns === this.grid.columns && rows === this.grid.rows;
  }
}
