import { isDecoration, type Tone, toneNumber } from '../../../../kit/canvas/tone.js';
import { type Point, wrap } from '../../engine/field.js';
import type { Lens } from './lens.js';

const NOSES = '▼◢►◥▲◤◄◣';

/** The ship in characters, five wide and three tall, at each eighth of a turn to the left from straight down. */
const SPRITES = [
  ['     ', ' \\█/ ', '  ▼  '],
  ['     ', '  █│ ', ' ──◢ '],
  ['     ', ' ═█► ', '     '],
  [' ──◥ ', '  █│ ', '     '],
  ['  ▲  ', ' /█\\ ', '     '],
  [' ◤── ', ' │█  ', '     '],
  ['     ', ' ◄█═ ', '     '],
  ['     ', ' │█  ', ' ◣── '],
].map((rows) =>
  rows.flatMap((text, row) =>
    [...text].flatMap((character, column) => (character === ' ' ? [] : [{ character, x: column - 2, y: row - 1 }])),
  ),
);

/** For the glyph sets in which a few dots would be a lump or a scatter. */
export function drawSprite(
  { surface, width, height }: Lens,
  centre: Point,
  angle: number,
  hull: Tone,
  nose: Tone,
  hollow?: string,
): void {
  const givesWay = isDecoration(toneNumber(hull));
  for (const { character, x, y } of SPRITES[Math.round((angle * 4) / Math.PI) & 7] ?? []) {
    const [column, row] = [wrap(centre.x + 2 * x, width) >> 1, wrap(centre.y + 4 * y, height) >> 2];
    if (givesWay && !surface.isClear(column, row, 1)) continue;
    const look = { tone: NOSES.includes(character) ? nose : hull, bold: !givesWay && !hollow };
    surface.text(column, row, hollow && character === '█' ? hollow : character, look);
  }
}
