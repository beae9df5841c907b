import { stringify } from 'csv-stringify/sync';

type Cell = string | number | boolean | null | undefined;

/**
 * A CSV file with a header, and a row for each item. Text that a spreadsheet would run as a formula, such as a player
 * named `=1+1`, gets an apostrophe in front of it.
 */
export function makeCsv<Item>(items: readonly Item[], columns: Readonly<Record<string, (item: Item) => Cell>>): string {
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)));
  return stringify([Object.keys(columns), ...rows], {
    escape_formulas: true,
    // Some spreadsheets part cells at these too, which would let a formula begin in the middle of a name.
    quoted_match: /[;\t]/,
    cast: { boolean: String },
  });
}
