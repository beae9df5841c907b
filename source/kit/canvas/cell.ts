// This file imports nothing, so that the bundler writes its numbers straight into the loops that use them.

/**
 * One character and its look, packed into an integer so that a screen is one typed array and a diff is one comparison
 * per cell. From the lowest bit: code point (18), tone (5), background tone (5), bold, inverse.
 */
export type Cell = number;

/** A cell without its character. */
export type Style = number;

export const CHARACTER = (1 << 18) - 1;
/** From here up a cell's character is not a code point, but the number of a letter with marks: see `marks.ts`. */
export const FIRST_MARKED = 0x38000;
export const TONE_SHIFT = 18;
export const TONE = 31 << TONE_SHIFT;
export const BACKGROUND_SHIFT = 23;
export const BACKGROUND = 31 << BACKGROUND_SHIFT;
export const BOLD = 1 << 28;
export const INVERSE = 1 << 29;

export const BLANK: Cell = 0x20;
/** The character of the cell that a wide character spills into. */
export const SPILL = 0;
/** The empty braille pattern. Adding a byte of dots gives the others. */
export const BRAILLE = 0x2800;

export function cellOf(codePoint: number, style: Style): Cell {
  // A space shows no ink, so all spaces on one background are the same cell.
  if (codePoint === BLANK && !(style & INVERSE)) return BLANK | (style & BACKGROUND);
  return (codePoint >= FIRST_MARKED ? 0x3f : codePoint) | style;
}

export function toneOf(cell: Cell): number {
  return (cell & TONE) >> TONE_SHIFT;
}

export function backgroundOf(cell: Cell): number {
  return (cell & BACKGROUND) >> BACKGROUND_SHIFT;
}

export function isBraille(cell: Cell): boolean {
  return (cell & CHARACTER) >> 8 === BRAILLE >> 8;
}
