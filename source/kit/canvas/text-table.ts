import { textWidth } from './width.js';

export interface Column<Row> {
  readonly title: string;
  cell(row: Row): string | false | undefined;
  /** Cells are set to the right, as numbers are, unless this is set. */
  readonly left?: boolean;
}

/** The lines of a table for plain output, the titles first. A column with no text in any row is left out. */
export function makeTable<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const padded = columns.flatMap(({ title, cell, left }) => {
    const cells = rows.map((row) => cell(row) || '');
    if (cells.every((text) => text === '')) return [];
    const width = cells.reduce((most, text) => Math.max(most, textWidth(text)), title.length);
    const gap = (text: string) => ' '.repeat(width - textWidth(text));
    return [[title, ...cells].map((text) => (left ? text + gap(text) : gap(text) + text))];
  });
  return ['', ...rows].map((_, line) =>
    padded
      .map((column) => column[line])
      .join('   ')
      .trimEnd(),
  );
}
