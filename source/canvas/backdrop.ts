import { Grid } from './grid.js';
import { Surface } from './surface.js';

/** A part of a picture that seldom changes. It is drawn when its inputs or its size do, and copied in between. */
export class Backdrop {
  private inputs: readonly unknown[] = [];
  private columns = 0;
  private rows = 0;
  private marks: readonly number[] = [];

  paint(surface: Surface, inputs: readonly unknown[], draw: (surface: Surface) => void): void {
    const { columns, rows } = surface;
    if (inputs.some((input, index) => input !== this.inputs[index]) || columns !== this.columns || rows !== this.rows) {
      const grid = new Grid(columns, rows);
      draw(new Surface(grid));
      this.inputs = inputs;
      this.columns = columns;
      this.rows = rows;
      this.marks = grid.marks();
    }
    surface.copy(this.marks);
  }
}
