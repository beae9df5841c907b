import { Grid } from './grid.js';
import { Surface } from './surface.js';

/** A part of a picture that seldom changes. It is drawn when its key or its size does, and copied in between. */
export class Backdrop {
  private key: string | number | null = null;
  private columns = 0;
  private rows = 0;
  private marks: readonly number[] = [];

  paint(surface: Surface, key: string | number, draw: (surface: Surface) => void): void {
    const { columns, rows } = surface;
    if (key !== this.key || columns !== this.columns || rows !== this.rows) {
      const grid = new Grid(columns, rows);
      draw(new Surface(grid));
      this.key = key;
      this.columns = columns;
      this.rows = rows;
      this.marks = grid.marks();
    }
    surface.copy(this.marks);
  }
}
