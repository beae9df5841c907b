import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Look } from '../../../../kit/canvas/look.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import type { Square } from '../../engine/board.js';
import type { Fence, Things } from '../../engine/puzzle/things.js';
import type { Lawn } from './lawn.js';

/** A thing that takes a square. Its sign stands on the rail, where no animal can hide it, and needs no colour. */
export interface Fixture {
  readonly sign: string;
  readonly word: string;
  readonly hue: Hue;
  paint(inside: Surface, look: Look): void;
}

function paintPond(inside: Surface, look: Look): void {
  for (let row = 0; row < inside.rows; row++) inside.text(row % 2 ? -2 : 0, row, '~~~ '.repeat(inside.columns), look);
}

/** It fills the square, so that a cat is seen to sit in it. */
function paintBox(inside: Surface, look: Look): void {
  const { columns, rows } = inside;
  const span = (left: string, fill: string, right: string) => left + fill.repeat(columns - 2 * left.length) + right;
  for (let row = 0; row < rows; row++) {
    const line =
      rows === 1
        ? span('[', '_', ']')
        : row === 0
          ? span('\\', ' ', '/')
          : span(' |', row === rows - 1 ? '_' : ' ', '| ');
    inside.text(0, row, line, { ...look, bold: true });
  }
}

const DOORS = [
  ['╭───────╮', '│ ╭───╮ │', '│ │   │ │', '│ │ o │ │', '┴─┴───┴─┴'],
  ['╭───╮', '│ o │', '┴───┴'],
  ['╭───╮', '│ o │'],
  ['{o}'],
];

function paintFlap(inside: Surface, look: Look): void {
  const door = DOORS.find((lines) => lines.length <= inside.rows && (lines[0]?.length ?? 0) <= inside.columns) ?? [];
  for (const [row, line] of door.entries()) inside.centredText(((inside.rows - door.length) >> 1) + row, line, look);
}

export const FIXTURES = {
  ponds: { sign: '~~~', word: 'pond', hue: 'cyan', paint: paintPond },
  boxes: { sign: '[_]', word: 'box', hue: 'orange', paint: paintBox },
  flaps: { sign: '{o}', word: 'flap', hue: 'violet', paint: paintFlap },
} as const satisfies Record<string, Fixture>;

export function fixtureOn(things: Things | undefined, square: Square): Fixture | undefined {
  const idea = (['ponds', 'boxes', 'flaps'] as const).find((each) => things?.[each].includes(square));
  return idea && FIXTURES[idea];
}

export const FENCE: Look = { tone: 'orange', on: 'orangeWash', bold: true };

export const picketOf = (glyphs: GlyphSet, upright = false): string => (glyphs === 'ascii' ? '#' : upright ? '╪' : '╫');

/** It stands on the rail between its squares, from one post to the other. */
export function paintFence(surface: Surface, lawn: Lawn, [low, high]: Fence, glyphs: GlyphSet): void {
  const { column, row, columns, rows } = lawn.inside(low);
  if (high !== low + 1) {
    surface.text(column - 1, row - 1, `█${picketOf(glyphs).repeat(columns)}█`, FENCE);
    return;
  }
  for (let down = -1; down <= rows; down++) {
    surface.text(column + columns, row + down, down < 0 || down === rows ? '█' : picketOf(glyphs, true), FENCE);
  }
}
