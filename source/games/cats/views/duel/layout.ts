import type { Size } from '../../../../kit/terminal/port.js';
import { SMALLEST } from '../../../../kit/ui/screen.js';
import { BOARD, OPENING } from '../../engine/duel/rules.js';
import { Lawn, leastLawn } from '../picture/lawn.js';
import { type BoardLayout, layOut } from '../picture/layout.js';

/** Enough for a cat's letter and its three rolls. */
export const SLIM_COLUMNS = 8;
/** Unless it is tall, a narrower room has only a slim panel, and its sentences go under the board. */
const NARROW_COLUMNS = 56;
const NARROW_FOOTER_ROWS = 4;

const LEAST = leastLawn(BOARD.size);

/** The least terminal for a duel, of which the screen's frame takes so many rows. */
export const needsOfDuel = (frameRows: number): Size => ({ columns: SMALLEST.columns, rows: LEAST.rows + frameRows });

export function layOutDuel(space: Size): BoardLayout {
  // The games of dice have a footer of one line, which at 80×24 leaves each square three rows.
  const usual = layOut(BOARD, 'classic', space, OPENING.cats.length);
  const isPanelUnder = usual.panels[0].row >= usual.lawn.area.row + usual.lawn.area.rows;
  if (space.columns >= NARROW_COLUMNS || isPanelUnder) return usual;
  const [columns, rows] = [space.columns - SLIM_COLUMNS - 1, Math.max(LEAST.rows, space.rows - NARROW_FOOTER_ROWS)];
  const lawn = new Lawn(BOARD, { ...new Lawn(BOARD, { column: 0, row: 0, columns, rows }).area, row: 0 });
  const { area } = lawn;
  return {
    lawn,
    panels: [{ column: area.column + area.columns + 1, row: 0, columns: SLIM_COLUMNS, rows: area.rows }],
    footer: { column: 0, row: area.rows, columns: space.columns, rows: space.rows - area.rows },
  };
}
