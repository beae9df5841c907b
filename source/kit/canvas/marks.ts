import { BLANK, type Cell, CHARACTER, FIRST_MARKED } from './cell.js';

/** Accents, vowel signs, and the later parts of a Korean syllable. Variation selectors would change a character's width. */
const MARK = /(?!\p{Default_Ignorable_Code_Point})[\p{Mn}\p{Me}\u1160-\u11ff]/u;
/** Enough for any script. A taller stack would climb into the row above. */
const MAX_MARKS = 3;
const CAPACITY = CHARACTER + 1 - FIRST_MARKED;

// A cell has room for one number, so a letter with marks is given a number that Unicode does not use. When all are
// taken, the oldest is used again, so that no input can make these grow.
const texts: string[] = [];
const numbers = new Map<string, number>();
let next = 0;

function numberFor(text: string): number {
  const known = numbers.get(text);
  if (known !== undefined) return known;
  const number = FIRST_MARKED + next;
  numbers.delete(texts[next] ?? '');
  numbers.set(text, number);
  texts[next] = text;
  next = (next + 1) % CAPACITY;
  return number;
}

/** A cell's character, with any marks on it. */
export function cellText(cell: Cell): string {
  const character = cell & CHARACTER;
  return character < FIRST_MARKED ? String.fromCodePoint(character) : (texts[character - FIRST_MARKED] ?? '?');
}

/** Adds a character of no width to a cell. Anything but a combining mark is dropped. */
export function withMark(cell: Cell, codePoint: number): Cell {
  const mark = String.fromCodePoint(codePoint);
  if (!MARK.test(mark) || (cell & CHARACTER) === BLANK) return cell;
  const text = (cellText(cell) + mark).normalize('NFC');
  const { length } = [...text];
  if (length > 1 + MAX_MARKS) return cell;
  return (cell & ~CHARACTER) | (length === 1 ? (text.codePointAt(0) ?? BLANK) : numberFor(text));
}
