import type { Surface } from '../../canvas/surface.js';
import type { Hue } from '../../canvas/tone.js';

// A pixel is half a cell, which makes it square.
const ARCADE = [
  ' ####  #####   #####  ####  #####  ######',
  '##  ## ##  ## ##     ##  ## ##  ## ##    ',
  '##  ## ##  ## ##     ##  ## ##  ## ##    ',
  '##  ## ##  ## ##     ##  ## ##  ## ##### ',
  '###### #####  ##     ###### ##  ## ##    ',
  '##  ## ## ##  ##     ##  ## ##  ## ##    ',
  '##  ## ##  ## ##     ##  ## ##  ## ##    ',
  '##  ## ##  ##  ##### ##  ## #####  ######',
];

const SUNSET: readonly Hue[] = ['yellow', 'orange', 'red', 'pink'];
const WIDTH = 41;

/** The largest logo for this much room, as the cells that it takes, its subtitle included. */
export function logoSize(columns: number, rows: number) {
  const scale = columns >= WIDTH * 2 + 4 && rows >= 36 ? 2 : 1;
  return { scale, columns: WIDTH * scale, rows: (ARCADE.length / 2) * scale + 1 };
}

export function paintLogo(surface: Surface, scale: number): undefined {
  const rows = (ARCADE.length / 2) * scale;
  const lit = (x: number, y: number) => ARCADE[Math.floor(y / scale)]?.[Math.floor(x / scale)] === '#';
  for (let row = 0; row < rows; row++) {
    const cells = Array.from({ length: WIDTH * scale }, (_, x) => ' ▀▄█'[+lit(x, row * 2) + 2 * +lit(x, row * 2 + 1)]);
    surface.text(0, row, cells.join(''), { tone: SUNSET[Math.floor(row / scale)] });
  }
  surface.text(0, rows, '─'.repeat(WIDTH * scale), { tone: 'violetDim' });
  surface.centredText(rows, '  t  u  i  ', { tone: 'violet', bold: true });
}
