import {
  BACKGROUND,
  BACKGROUND_SHIFT,
  BLANK,
  BOLD,
  backgroundOf,
  CHARACTER,
  INVERSE,
  SPILL,
  type Style,
  TONE,
  TONE_SHIFT,
  toneOf,
} from '../canvas/cell.js';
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

/** Writes a line of Ink's, between two columns. Only characters and styles get through: no other sequence can. */
export function parseLine(line: string, grid: Grid, column: number, row: number, left = 0, right = grid.columns): void {
  const pieces = line.split(/\x1b\[([\d;]*)m/);
  let style: Style = 0;
  let at = column;
  for (let index = 0; index < pieces.length; index += 2) {
    at = grid.write(at, row, pieces[index] ?? '', style, left, right);
    if (index + 1 < pieces.length) style = restyled(style, pieces[index + 1] ?? '');
  }
}

export function parseFrame(frame: string, grid: Grid): void {
  for (const [row, line] of frame.split('\n', grid.rows).entries()) parseLine(line, grid, 0, row);
}

function spelled(style: Style): string {
  const codes = [
    '0',
    `38;5;${toneOf(style)}`,
    `48;5;${backgroundOf(style)}`,
    style & BOLD && '1',
    style & INVERSE && '7',
  ];
  return codes.map((code) => (code ? `\x1b[${code}m` : '')).join('');
}

/** A grid as a frame that `parseFrame` reads back. */
export function makeFrame({ cells, columns, rows }: Grid): string {
  const lines: string[] = [];
  for (let start = 0; start < rows * columns; start += columns) {
    let end = start + columns;
    while (end > start && cells[end - 1] === BLANK) end--;
    let line = '';
    let style: Style = 0;
    for (let index = start; index < end; index++) {
      const cell = cells[index] ?? BLANK;
      if ((cell & ~CHARACTER) !== style) line += spelled(cell & ~CHARACTER);
      style = cell & ~CHARACTER;
      if ((cell & CHARACTER) !== SPILL) line += String.fromCodePoint(cell & CHARACTER);
    }
    lines.push(line);
  }
  return lines.join('\n');
}
