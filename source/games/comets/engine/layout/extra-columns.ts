import { cleanLine, splitFields } from './fields.js';
import { COLUMNS, columnOf, headerText, phrases, withHashNamed } from './header.js';

/** A cell for each separator, in the order in which they are tried. In double quotes it may hold the separator. */
const CELLS = [
  ...['\t', ';', '|', ','].map((mark) => new RegExp(`(?<=^|[${mark}])(?: *"(?:[^"]|"")*")?[^${mark}]*`, 'g')),
  /"[^"]*"|[^\s,"][^\s"]*/g,
];
const SPACED = CELLS.at(-1);
/** A quoted cell that its line leaves open, and the rest of it on later lines. */
const OPENS = /(?:^|[\t;|,])"(?:[^"]|"")*$/;
const CLOSES = /^(?:[^"]|"")*"(?:$|[\t;|,])/;
const MAX_NOTE_LENGTH = { lines: 10, characters: 1000 };
const NUMBER = /^[+-]?\.?\d[\d.e+-]*$/i;
export const NUMBERED_ROW = /^[\s"]*\d/;

/** Where a comet's columns are among others that a header names, such as an id or a note. */
export interface WideHeader {
  readonly cell: RegExp;
  /** The places of size, x, y, vx and vy. */
  readonly places: readonly number[];
  readonly width: number;
}

/** Null unless a line names all five columns, and others too. */
export function wideHeader(line: string): WideHeader | null {
  const text = headerText(withHashNamed(line).replace(/(?<= )#.*/, ''));
  for (const cell of CELLS) {
    const cells = text.match(cell) ?? [];
    const names = (cell === SPACED ? phrases(cells) : cells).map(cleanLine);
    const places = COLUMNS.map((column) => {
      // Beside "size", a column called "comet" or "type" is something else.
      const exact = names.findIndex((name) => name.replaceAll('"', '') === column);
      return exact >= 0 ? exact : names.findIndex((name) => columnOf(name) === column);
    });
    if (places.includes(-1)) continue;
    // A separator at the end of the line names no column.
    const width = names.length - [...names].reverse().findIndex((name) => name !== '');
    return width > COLUMNS.length ? { cell, places, width } : null;
  }
  return null;
}

/** A header whose first column, the row's number, is called "#". It looks like a comment, and is one to any other row. */
export function numberedHeader(line: string): WideHeader | null {
  return /^"?#"?[\s,;|]/.test(line) ? wideHeader(line.replace('#', 'row')) : null;
}

/** A row's size, x, y, vx and vy, or null if its cells do not line up with the header's. */
export function pickFields(line: string, { cell, places, width }: WideHeader): string[] | null {
  const cells = line.match(cell) ?? [];
  const last = Math.max(...places);
  if (cells.length <= last) return null;
  // A note's own commas may add cells, but a number too many has pushed the others out of their columns.
  const isOverfull = cells.slice(width).some((each) => cleanLine(each) !== '') && !cells[width]?.includes('#');
  if (isOverfull && NUMBER.test(cleanLine(cells[last + 1] ?? ''))) return null;
  // Only in another column is a "#" part of the text.
  if (places.some((place) => cells[place]?.includes('#') && (place < last || cleanLine(cells[place]) === '')))
    return null;
  return places.map((place) => splitFields(cleanLine(cells[place] ?? '')).fields.join(' '));
}

/** How many lines after this one belong to its row, as when a spreadsheet's note has a line break in it. */
export function linesRunningOn(lines: readonly string[], index: number): number {
  const [first = '', ...rest] = lines.slice(index, index + MAX_NOTE_LENGTH.lines);
  const isOpen = first.length < MAX_NOTE_LENGTH.characters && first.split('"').length % 2 === 0 && OPENS.test(first);
  const last = isOpen ? rest.findIndex((line) => line.includes('"')) : -1;
  return CLOSES.test(rest[last]?.slice(0, MAX_NOTE_LENGTH.characters) ?? '') ? last + 1 : 0;
}
