import { Grid } from '../canvas/grid.js';
import { makeFrame, parseLine } from '../terminal/ink-frame.js';

interface Clip {
  readonly x1?: number;
  readonly x2?: number;
  readonly y1?: number;
  readonly y2?: number;
}

type Transformer = (line: string, index: number) => string;

/**
 * Where Ink puts the pieces of a frame together. The bundle uses this in place of Ink's own, which makes an object
 * for every cell of the screen and is most of the cost of a commit.
 */
export default class InkOutput {
  private readonly grid: Grid;
  private readonly clips: Clip[] = [];

  constructor({ width, height }: { readonly width: number; readonly height: number }) {
    this.grid = new Grid(width, height);
  }

  write(x: number, y: number, text: string, { transformers }: { readonly transformers: readonly Transformer[] }): void {
    const { grid } = this;
    const { x1 = 0, x2 = grid.columns, y1 = 0, y2 = grid.rows } = this.clips.at(-1) ?? {};
    for (const [index, line] of text.split('\n').entries()) {
      const row = y + index;
      if (row < Math.max(0, y1) || row >= Math.min(grid.rows, y2)) continue;
      const shown = transformers.reduce((changed, transform) => transform(changed, index), line);
      parseLine(shown, grid, x, row, Math.max(0, x1), Math.min(grid.columns, x2));
    }
  }

  clip(clip: Clip): void {
    this.clips.push(clip);
  }

  unclip(): void {
    this.clips.pop();
  }

  get(): { output: string; height: number } {
    return { output: makeFrame(this.grid), height: this.grid.rows };
  }
}
