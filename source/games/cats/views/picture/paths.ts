import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Square } from '../../engine/board.js';
import type { CatMove } from '../../engine/move-rule.js';
import { letterOf } from '../../engine/wording.js';
import { coatOf, type Ground } from './animals.js';
import type { Lawn } from './lawn.js';

interface Tag {
  readonly cat: number;
  readonly column: number;
  readonly row: number;
  readonly text: string;
}

/** In a lower square than this, a tag at the foot would hide a cat's face or its letter. */
const FOOT_ROWS = 5;

/** A tag for each cat that would end on a square: along its foot, or else its top, or else its rail. */
function tagsOn(lawn: Lawn, moves: readonly CatMove[], square: Square): Tag[] {
  const { column, row, columns, rows } = lawn.inside(square);
  const cats = moves.flatMap(({ to }, cat) => (to === square ? [cat] : []));
  const space = rows > 1 ? columns : columns - String(square).length;
  const signed = (cat: number) => `${moves[cat]?.from === square ? '=' : '→'}${letterOf(cat)}`;
  const style =
    [(cat: number) => ` ${signed(cat)} `, signed].find((each) => each(0).length * cats.length <= space) ?? letterOf;
  const width = style(0).length;
  const across = Math.floor(space / width);
  const used = Math.min(across, cats.length) * width;
  const left = column + (rows > 1 ? (columns - used) >> 1 : columns - used);
  return cats.map((cat, index) => ({
    cat,
    text: style(cat),
    column: left + (index % across) * width,
    row:
      rows >= FOOT_ROWS
        ? row + rows - 1 - Math.floor(index / across)
        : row - Number(rows === 1) + Math.floor(index / across),
  }));
}

const tagsOf = (lawn: Lawn, moves: readonly CatMove[]) =>
  [...new Set(moves.map(({ to }) => to))].flatMap((square) => tagsOn(lawn, moves, square));

function middleOf(lawn: Lawn, square: Square) {
  const { column, row, columns, rows } = lawn.inside(square);
  return { column: column + (columns >> 1), row: row + (rows >> 1) };
}

/** Under the animals: a trail from each cat to where it would go, or to the flap that it would go in by. */
export function paintPaths(surface: Surface, lawn: Lawn, moves: readonly CatMove[], ground: Ground): void {
  for (const tag of tagsOf(lawn, moves)) {
    const move = moves[tag.cat];
    if (!move || (move.from === move.to && !move.via)) continue;
    const from = middleOf(lawn, move.from);
    const to = move.via ? middleOf(lawn, move.via) : { column: tag.column + (tag.text.length >> 1), row: tag.row };
    const [across, down] = [to.column - from.column, to.row - from.row];
    const steps = Math.max(Math.abs(across) >> 1, Math.abs(down), 1);
    for (let step = 0; step <= steps; step++) {
      const [column, row] = [
        from.column + Math.round((across * step) / steps),
        from.row + Math.round((down * step) / steps),
      ];
      if (!lawn.isRail(column, row)) surface.text(column, row, '•', { tone: coatOf(tag.cat), on: ground(column, row) });
    }
  }
}

/** Over the animals: each cat's letter, on the square where it would end. */
export function paintArrivals(surface: Surface, lawn: Lawn, moves: readonly CatMove[]): void {
  for (const { cat, column, row, text } of tagsOf(lawn, moves)) {
    surface.text(column, row, text, { tone: coatOf(cat), bold: true, inverse: true });
  }
}
