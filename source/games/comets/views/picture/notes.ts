import type { Area, Surface } from '../../../../kit/canvas/surface.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import { textWidth } from '../../../../kit/canvas/width.js';
import { cut } from '../../../../kit/ui/fitted.js';
import type { FieldLayout } from './layout.js';

/** Something for the status that is not the game's own, such as the gap to a ghost. */
export interface Note {
  readonly hue: Hue;
  /** From the wordiest to the tersest. */
  readonly wordings: readonly string[];
  /** The lines in which it stands beside a narrow field, sooner than be cut short above it. */
  readonly lines?: readonly string[];
}

const MAX_WORDINGS = 3;
/** Along a shorter edge, two notes in full would not fit. */
const LONG_EDGE = 64;
const MARGIN_COLUMNS = 18;

const worded = ({ wordings }: Note, terseness: number) => wordings[Math.min(terseness, wordings.length - 1)] ?? '';

/** Along a row, from its right end: as wordy as fits, and without the last notes if even the tersest do not. */
function drawLine(surface: Surface, line: Omit<Area, 'rows'>, notes: readonly Note[]): void {
  if (notes.length === 0) return;
  for (let terseness = 0; terseness < MAX_WORDINGS; terseness++) {
    const texts = notes.map((note) => ` ${worded(note, terseness)} `);
    const width = textWidth(texts.join(''));
    if (width > line.columns) continue;
    let at = line.column + line.columns - width;
    for (const [index, text] of texts.entries()) at = surface.text(at, line.row, text, { tone: notes[index]?.hue });
    return;
  }
  drawLine(surface, line, notes.slice(0, -1));
}

/** One under another, in a panel. */
function drawColumn(surface: Surface, panel: Omit<Area, 'rows'>, notes: readonly Note[]): void {
  for (const [index, note] of notes.entries()) {
    const text = note.wordings.find((each) => textWidth(each) <= panel.columns) ?? '';
    surface.text(panel.column, panel.row + index, text, { tone: note.hue });
  }
}

/** In full, down the margin to the right of the field. The left one is a mode's own. */
function drawBeside(surface: Surface, edge: Area, note: Note): void {
  for (const [index, line] of (note.lines ?? []).entries()) {
    surface.text(edge.column + edge.columns + 1, edge.row + index, cut(line, MARGIN_COLUMNS), { tone: note.hue });
  }
}

/**
 * Right under the readings: in their panel, or along the field's top edge and past its corners if the status line is
 * wider. `taken` is what the readings have of the panel's rows, and the aids of the edge's columns.
 */
export function drawNotes(
  surface: Surface,
  { edge, status }: FieldLayout,
  taken: { readonly rows: number; readonly columns: number },
  notes: readonly Note[],
): void {
  if (status.rows > 1) {
    drawColumn(surface, { ...status, row: status.row + taken.rows }, notes);
    return;
  }
  const hasMargin = edge.columns < LONG_EDGE && edge.column > MARGIN_COLUMNS;
  const beside = hasMargin ? notes.find(({ lines }) => lines) : undefined;
  if (beside) drawBeside(surface, edge, beside);
  const column = taken.columns > 0 ? edge.column + taken.columns : status.column + 1;
  const end = status.column + status.columns - (edge.columns < status.columns ? 0 : 2);
  drawLine(
    surface,
    { column, row: edge.row, columns: end - column },
    notes.filter((note) => note !== beside),
  );
}
