import { BACKGROUND, BACKGROUND_SHIFT, BOLD, INVERSE, type Style, TONE, TONE_SHIFT } from '../canvas/cell.js';
import type { Grid } from '../canvas/grid.js';

/** Ink knows only colours, so a tone travels through it as the 256-colour index of the tone's number. */
function restyled(style: Style, parameters: string): Style {
  const [code, , number = 0] = parameters.split(';').map(Number);
  switch (code) {
    case 0:
      return 0;
    case 1:
      return style | BOLD;
    case 22:
      return style & ~BOLD;
    case 7:
      return style | INVERSE;
    case 27:
      return style & ~INVERSE;
    case 38:
    case 39:
      return (style & ~TONE) | ((number << TONE_SHIFT) & TONE);
    case 48:
    case 49:
      return (style & ~BACKGROUND) | ((number << BACKGROUND_SHIFT) & BACKGROUND);
    default:
      return style;
  }
}

/** Writes one of Ink's frames into a grid. Only characters and styles get through: no other sequence can. */
export function parseFrame(frame: string, grid: Grid): void {
  let style: Style = 0;
  for (const [row, line] of frame.split('\n', grid.rows).entries()) {
    let column = 0;
    for (const [index, piece] of line.split(/\x1b\[([\d;]*)m/).entries()) {
      if (index % 2 === 1) style = restyled(style, piece);
      else column = grid.write(column, row, piece, style);
    }
  }
}
