import { letter } from '../../../../canvas/lettering.js';
import type { Surface } from '../../../../canvas/surface.js';
import { Random } from '../../../../core/random.js';
import type { Square } from '../../engine/board.js';
import { WON } from '../../engine/wording.js';
import { coatOf, type Ground } from './animals.js';
import { CHEER_MS } from './herd.js';
import type { Lawn } from './lawn.js';

const CONFETTI = [...'★♥•*'];
const CELLS_PER_PIECE = 22;
/** The banner's lettering needs this many columns, and a board of so many rows to leave the cats in view. */
const BANNER = { columns: 42, lawnRows: 15, shareOfRows: 0.24 };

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
    const look = { tone: coatOf(piece), on: ground(column, row) };
    if (row >= area.row) surface.text(column, row, CONFETTI[piece % CONFETTI.length] ?? '', look);
  }
}

/** Large letters across a row of squares that has neither the cats nor the dog in it. */
export function paintBanner(surface: Surface, lawn: Lawn, taken: readonly Square[]): void {
  const { area } = lawn;
  if (area.columns < BANNER.columns || area.rows < BANNER.lawnRows) return;
  const rows = Math.max(5, Math.round(area.rows * BANNER.shareOfRows));
  const clear = (top: number) =>
    taken.map((square) => lawn.inside(square)).every((pen) => top >= pen.row + pen.rows || top + rows < pen.row);
  const tops = Array.from({ length: area.rows - rows - 1 }, (_, index) => area.row + 1 + index);
  const middle = area.row + (area.rows - rows) / 2;
  const [row] = tops.filter(clear).sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  if (row === undefined) return;
  const banner = surface.part({ column: area.column + 2, row, columns: area.columns - 4, rows });
  banner.fill('plain');
  banner.border({ tone: 'yellow' });
  const inside = banner.part({ column: 1, row: 1, columns: banner.columns - 2, rows: rows - 2 }).pen('yellow');
  letter(inside, WON.toUpperCase(), inside.width / 2, inside.height / 2 - 0.5, inside.height - 3);
}
