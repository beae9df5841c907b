import type { Surface } from './surface.js';

// Each letter is its strokes, and each stroke its points: a digit for x from 0 to 4, then one for y from 0 to 6.
const STROKES: Readonly<Record<string, string>> = {
  A: '0602204246 0444',
  B: '060030414233444536 0333 0636',
  C: '40000646',
  D: '00204244260600',
  E: '40000646 0333',
  F: '400006 0333',
  G: '414000064644 2444',
  H: '0006 4046 0343',
  I: '0040 2026 0646',
  J: '40462604',
  K: '0006 400346',
  L: '000646',
  M: '0600224046',
  N: '06004640',
  O: '0040460600',
  P: '0600404303',
  Q: '004044260600 2446',
  R: '0600404303 1346',
  S: '400003434606',
  T: '0040 2026',
  U: '00064640',
  V: '002640',
  W: '0006244640',
  X: '0046 4006',
  Y: '002240 2226',
  Z: '00400646',
  0: '0040460600',
  1: '112026 1636',
  2: '004043030646',
  3: '00404606 1343',
  4: '000343 4046',
  5: '400002324345360606',
  6: '400006464303',
  7: '00404126',
  8: '0040460600 0343',
  9: '064640000343',
  '!': '2024 2626',
  "'": '2021',
};

function linesOf(stroke: string) {
  const at = (digit: number) => Number(stroke[digit]);
  return Array.from({ length: stroke.length / 2 - 1 }, (_, line) => ({
    fromX: at(2 * line),
    fromY: at(2 * line + 1),
    toX: at(2 * line + 2),
    toY: at(2 * line + 3),
  }));
}

const LINES = new Map(Object.entries(STROKES).map(([name, strokes]) => [name, strokes.split(' ').flatMap(linesOf)]));

const [WIDE, TALL, ADVANCE] = [4, 6, 6];

const unitsOf = (text: string) => text.length * ADVANCE - (ADVANCE - WIDE);

/** Whether the text fits across a surface at the smallest size of letter. */
export function lettersFit(surface: Surface, text: string): boolean {
  return unitsOf(text) <= surface.width - 4;
}

/** Writes capitals in strokes, as a vector display does, centred on a dot. They shrink if they must to fit. */
export function letter(surface: Surface, text: string, centreX: number, centreY: number, height: number): void {
  const units = unitsOf(text);
  // In half dots, which keeps the strokes of every letter alike.
  const unit = Math.max(1, Math.floor(2 * Math.min(height / TALL, (surface.width - 4) / units)) / 2);
  const top = Math.round(centreY - (TALL * unit) / 2);
  for (let index = 0; index < text.length; index++) {
    const left = Math.round(centreX - (units * unit) / 2) + index * ADVANCE * unit;
    for (const { fromX, fromY, toX, toY } of LINES.get(text.charAt(index)) ?? [])
      surface.line(left + fromX * unit, top + fromY * unit, left + toX * unit, top + toY * unit);
  }
}
