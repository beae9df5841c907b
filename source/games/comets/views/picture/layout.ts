import type { Area } from '../../../../kit/canvas/surface.js';
import type { Size } from '../../../../kit/terminal/port.js';
import type { Field } from '../../engine/field.js';

/** With fewer rows than this, the field gives none to an edge above and below. */
const MIN_FRAMED_ROWS = 15;
const NARROWEST_STATUS = 40;
const PANEL_COLUMNS = 18;

export interface FieldLayout {
  readonly field: Area;
  /** The field and its edge: a box all round, or a rail down each side. */
  readonly edge: Area;
  /** One row above the field, or a panel beside it. */
  readonly status: Area;
}

/** The largest box of cells in `space`, centred, that has the field's shape. A cell is twice as tall as it is wide. */
function fitField(field: Field, space: Size): Area {
  const aspect = (2 * field.width) / field.height;
  const rows = Math.max(1, Math.min(space.rows, Math.round(space.columns / aspect)));
  const columns = Math.min(space.columns, Math.round(rows * aspect));
  return { column: (space.columns - columns) >> 1, row: (space.rows - rows) >> 1, columns, rows };
}

/** The field with so many rows kept above it for the status, and so many above and below for its edge. */
function placed(field: Field, space: Size, statusRows: number, edgeRows: number): FieldLayout {
  const fitted = fitField(field, { columns: space.columns - 2, rows: space.rows - statusRows - 2 * edgeRows });
  const edge = {
    column: fitted.column,
    row: fitted.row + statusRows,
    columns: fitted.columns + 2,
    rows: fitted.rows + 2 * edgeRows,
  };
  const columns = Math.min(space.columns, Math.max(edge.columns, NARROWEST_STATUS));
  const line = { column: (space.columns - columns) >> 1, row: fitted.row, columns, rows: 1 };
  const panel = { column: edge.column - PANEL_COLUMNS - 1, row: edge.row, columns: PANEL_COLUMNS, rows: edge.rows };
  return {
    field: { ...fitted, column: edge.column + 1, row: edge.row + edgeRows },
    edge,
    status: statusRows ? line : panel,
  };
}

export function layOut(field: Field, space: Size): FieldLayout {
  if (space.rows >= MIN_FRAMED_ROWS) return placed(field, space, 1, 1);
  const beside = placed(field, space, 0, 0);
  return beside.status.column >= 0 ? beside : placed(field, space, 1, 0);
}

/** Where the field goes in a view's space. */
export function fieldArea(field: Field, space: Size): Area {
  return layOut(field, space).field;
}
