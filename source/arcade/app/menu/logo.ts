import type { Surface } from '../../../kit/canvas/surface.js';
import type { Hue } from '../../../kit/canvas/tone.js';
import type { Size } from '../../../kit/terminal/port.js';

// A pixel is half a cell, which makes it square.
const LARGE = [
  ' ####  #####   #####  ####  #####  ######',
  '##  ## ##  ## ##     ##  ## ##  ## ##    ',
  '##  ## ##  ## ##     ##  ## ##  ## ##    ',
  '##  ## ##  ## ##     ##  ## ##  ## ##### ',
  '###### #####  ##     ###### ##  ## ##    ',
  '##  ## ## ##  ##     ##  ## ##  ## ##    ',
  '##  ## ##  ## ##     ##  ## ##  ## ##    ',
  '##  ## ##  ##  ##### ##  ## #####  ######',
];
const SMALL = [
  ' ##  ###   ###  ##  ###  ####',
  '#  # #  # #    #  # #  # #   ',
  '#### ###  #    #### #  # ### ',
  '#  # # #  #    #  # #  # #   ',
  '#  # #  #  ### #  # ###  ####',
];

const SUNSET: readonly Hue[] = ['yellow', 'orange', 'red', 'pink'];
const TUI = { tone: 'violet', bold: true } as const;

interface Logo extends Size {
  paint(surface: Surface): undefined;
}

function paintPixels(surface: Surface, pixels: readonly string[], scale: number): void {
  const lit = (x: number, y: number) => pixels[Math.floor(y / scale)]?.[Math.floor(x / scale)] === '#';
  for (let row = 0; row < (pixels.length / 2) * scale; row++) {
    const cell = (_: unknown, x: number) => ' ▀▄█'[+lit(x, row * 2) + 2 * +lit(x, row * 2 + 1)];
    const cells = Array.from({ length: surface.columns }, cell);
    surface.text(0, row, cells.join(''), { tone: SUNSET[Math.floor(row / scale)] });
  }
}

const large = (scale: number): Logo => ({
  columns: 41 * scale,
  rows: 4 * scale + 1,
  paint(surface) {
    paintPixels(surface, LARGE, scale);
    surface.text(0, 4 * scale, '─'.repeat(surface.columns), { tone: 'violetDim' });
    surface.centredText(4 * scale, '  t  u  i  ', TUI);
  },
});

const small: Logo = {
  columns: 33,
  rows: 3,
  paint(surface) {
    paintPixels(surface, SMALL, 1);
    surface.text(30, 2, 'tui', TUI);
  },
};

const line: Logo = {
  columns: 33,
  rows: 1,
  paint(surface) {
    surface.text(0, 0, `${'─'.repeat(7)}${' '.repeat(19)}${'─'.repeat(7)}`, { tone: 'violetDim' });
    for (const [index, letter] of [...'ARCADE'].entries()) {
      surface.text(8 + index * 2, 0, letter, { tone: SUNSET[Math.floor((index * SUNSET.length) / 6)], bold: true });
    }
    surface.text(22, 0, 'tui', TUI);
  },
};

/** The largest logo that fits in so much room. */
export function logoFor({ columns, rows }: Size): Logo {
  return [large(2), large(1), small].find((logo) => logo.columns <= columns && logo.rows <= rows) ?? line;
}
