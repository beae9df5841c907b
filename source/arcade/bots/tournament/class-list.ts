import { stripVTControlCharacters } from 'node:util';
import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../../kit/rules/refusal.js';
import { decodeText } from '../../../kit/rules/text/encoding.js';
import { located, quoted } from '../../../kit/rules/text/located.js';
import { printable } from '../../../kit/rules/text/printable.js';

export interface Enrolment {
  readonly name: string;
  /** A shell command, or the name of a built-in player. */
  readonly command: string;
}

export const MAX_CLASS_LIST_BYTES = 2 ** 20;
const MAX_ENTRANTS = 500;
const MAX_NAME_LENGTH = 60;
/** Spreadsheets use one or another, by their country and by the format chosen. */
const DELIMITERS = [',', ';', '\t', '|'];

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** The entrants of a CSV file with the columns `name` and `command`. Other columns, and rows above the header, are ignored. */
export function parseClassList(bytes: Uint8Array, file: string): { entrants: Enrolment[]; warnings: string[] } {
  const refuse = (line: number | null, why: string) => new Refusal(located(file, line, why));
  // Text that is pasted from a page or a terminal may bring invisible characters with it.
  const text = stripVTControlCharacters(decodeText(bytes))
    .replace(/\p{Cf}/gu, '')
    .replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw refuse(null, 'this is not a text file; in your spreadsheet, save it as CSV');
  const { header, rows } = tableIn(text, refuse);
  const [nameAt, commandAt] = [columnOf(header, 'name'), columnOf(header, 'command')];
  for (const title of ['name', 'command'])
    if (header.cells.filter((cell) => titleOf(cell) === title).length > 1)
      throw refuse(header.line, `two columns are called "${title}"`);

  const entrants: Enrolment[] = [];
  const warnings: string[] = [];
  const lines = new Map<string, number>();
  for (const row of rows) {
    const { cells, line } = row;
    const name = printable((cells[nameAt] ?? '').replace(/\s+/g, ' ').normalize('NFC'), MAX_NAME_LENGTH);
    // A spreadsheet's no-break space would not part the words of a command.
    const command = (cells[commandAt] ?? '').replaceAll('\u00a0', ' ');
    if ((!name && !command) || isHeader(row)) continue;
    if (cells.slice(header.cells.length).some(Boolean))
      throw refuse(line, 'this row has more cells than the header; put quotes around a cell that holds the separator');
    if (!name) throw refuse(line, `the command ${quoted(command)} has no name`);
    if (!command) {
      warnings.push(located(file, line, `${quoted(name)} has no command, and is left out`));
      continue;
    }
    if (lines.has(name)) throw refuse(line, `${quoted(name)} is on line ${lines.get(name)} too; each name must differ`);
    if (entrants.length === MAX_ENTRANTS) throw refuse(line, `a tournament takes ${MAX_ENTRANTS} entrants at most`);
    lines.set(name, line);
    entrants.push({ name, command });
  }
  if (entrants.length === 0) throw refuse(null, 'no row under the header has both a name and a command');
  return { entrants, warnings };
}

const titleOf = (cell: string) => cell.toLowerCase().replace(/[:*]$/, '');
const columnOf = ({ cells }: Row, title: string) => cells.map(titleOf).indexOf(title);
const isHeader = (row: Row) => columnOf(row, 'name') >= 0 && columnOf(row, 'command') >= 0;

/** The delimiter is the one that makes a header of some line. */
function tableIn(text: string, refuse: (line: number | null, why: string) => Refusal) {
  const lines = text.split('\n');
  for (const [at, line] of lines.entries()) {
    if (!/command/i.test(line)) continue;
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter).map((cell) => cell.replaceAll('"', '').trim());
      if (!isHeader({ cells, line: at + 1 })) continue;
      const [header, ...rows] = rowsOf(lines.slice(at).join('\n'), delimiter, at, refuse);
      if (header && isHeader(header)) return { header, rows };
    }
  }
  throw refuse(null, 'found no header; the first row should name the columns "name" and "command"');
}

function rowsOf(text: string, delimiter: string, above: number, refuse: (line: number, why: string) => Refusal): Row[] {
  const rows: Row[] = [];
  let line = above + 1;
  try {
    parse(text, {
      delimiter,
      ltrim: true,
      relax_column_count: true,
      // A command that was typed by hand may have quotes of its own, as in: python3 "my bot.py"
      relax_quotes: true,
      on_record(cells, { lines }) {
        rows.push({ cells: cells.map((cell) => cell.trim()), line });
        line = above + lines + 1;
        return null;
      },
    });
  } catch (thrown) {
    throw thrown instanceof CsvError ? refuse(line, 'a quote opens in this row, and is never closed') : thrown;
  }
  return rows;
}
