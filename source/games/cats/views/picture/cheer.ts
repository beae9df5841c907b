import type { GlyphSet } from '../../../../kit/canvas/glyphs.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import { HUES } from '../../../../kit/canvas/tone.js';
import { Random } from '../../../../kit/rules/random.js';
import type { Square } from '../../engine/board.js';
import { WON } from '../../engine/wording.js';
import type { Ground } from './animals.js';
import { CHEER_MS } from './herd.js';
import type { Lawn } from './lawn.js';

const CONFETTI = [...'★♥•*'];
const CELLS_PER_PIECE = 22;
const LETTERS = [
  '█ █ █▀█ █ █ █ █ █ █▀▀   █ █ █ █▀█ █▄ █ █',
  '▀█▀ █ █ █ █   █ █ █▀    █ █ █ █ █ █ ▀█ ▀',
  ' ▀  ▀▀▀ ▀▀▀    ▀  ▀▀▀    ▀ ▀  ▀▀▀ ▀  ▀ ▀',
];
const LETTER_HUES = ['yellow', 'orange', 'pink'] as const;
const BANNER = { columns: 46, rows: LETTERS.length + 2 };

/** Confetti bursts from the winning square and settles all over the board. */
export function paintConfetti(surface: Surface, lawn: Lawn, square: Square, elapsedMs: number, ground: Ground): void {
  const { area } = lawn;
  const pen = lawn.inside(square);
  const [fromColumn, fromRow] = [pen.column + pen.columns / 2, pen.row + pen.rows / 2];
  const random = new Random('confetti', 'decoration');
  for (let piece = 0; piece < (area.columns * area.rows) / CELLS_PER_PIECE; piece++) {
    const rest = lawn.inside(random.pick(lawn.board.squares));
    const [toColumn, toRow] = [rest.column + random.below(rest.columns), rest.row + random.below(rest.rows)];
    const share = Math.min(1, elapsedMs / (CHEER_MS * random.between(0.35, 1)));
    if (rest.column === pen.column && rest.row === pen.row) continue;
    const spread = 1 - (1 - share) ** 3;
    const column = Math.round(fromColumn + (toColumn - fromColumn) * spread);
    const row = Math.round(fromRow + (toRow - fromRow) * spread - area.rows * share * (1 - share));
    const look = { tone: HUES[piece % HUES.length], on: ground(column, row) };
    if (row >= area.row) surface.text(column, row, CONFETTI[piece % CONFETTI.length] ?? '', look);
  }
}

/** Large letters, as near the middle of the board as leaves the cats and the dog in view. */
export function paintBanner(surface: Surface, lawn: Lawn, taken: readonly Square[], glyphs: GlyphSet): void {
  const { area } = lawn;
  const { columns, rows } = BANNER;
  const pens = taken.map((square) => lawn.inside(square));
  const offCentre = (top: number) => Math.abs(top - area.row - (area.rows - rows) / 2);
  const [row] = Array.from({ length: area.rows - rows - 1 }, (_, index) => area.row + 1 + index)
    .filter((top) => pens.every((pen) => top >= pen.row + pen.rows || top + rows < pen.row))
    .sort((a, b) => offCentre(a) - offCentre(b));
  if (row === undefined || area.columns < columns) return;
  const banner = surface.part({ column: area.column + ((area.columns - columns) >> 1), row, columns, rows });
  banner.fill('plain');
  banner.border({ tone: 'yellow' });
  const lines = glyphs === 'ascii' ? ['', [...WON.toUpperCase()].join(' ')] : LETTERS;
  for (const [down, line] of lines.entries()) banner.centredText(down + 1, line, { tone: LETTER_HUES[down] });
}
