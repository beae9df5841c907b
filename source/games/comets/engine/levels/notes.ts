import { located } from '../../../../kit/rules/text/located.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { LINE_END } from '../layout/parse.js';
import { isGoldTime, MAX_GOLD_SECONDS, MAX_NAME_LENGTH } from './level.js';

const MAX_ABOUT_LENGTH = 120;
/** A spreadsheet quotes a comment that holds its separator, and pads the row with more of them. */
const NOTE = /^[\s"]*#\s*(name|about|gold)\s*:(.*)/i;
const PADDING = /[\s,;|"]/;
const SECONDS = /^(\d+(?:[.,]\d+)?) ?(?:s|secs?|seconds?)?$/i;

/** What a level's file says of itself, in comments such as "# gold: 12". */
export interface Notes {
  name?: string;
  about?: string;
  gold?: number;
}

export function notesIn(text: string, file: string): { notes: Notes; warnings: readonly string[] } {
  const notes: Notes = {};
  const warnings: string[] = [];
  for (const [index, line] of text.split(LINE_END).entries()) {
    const [, key = '', padded = ''] = NOTE.exec(line) ?? [];
    const value = unpadded(padded);
    if (value === '') continue;
    if (/name/i.test(key)) notes.name ??= printable(value, MAX_NAME_LENGTH);
    else if (/about/i.test(key)) notes.about ??= printable(value, MAX_ABOUT_LENGTH);
    else {
      const seconds = Number(SECONDS.exec(value)?.[1]?.replace(',', '.'));
      const wanted = `warning: gold is a time in seconds, up to ${MAX_GOLD_SECONDS}, as in "# gold: 12"`;
      if (isGoldTime(seconds)) notes.gold ??= seconds;
      else if (warnings.length === 0) warnings.push(located(file, index + 1, wanted));
    }
  }
  return { notes, warnings };
}

function unpadded(value: string): string {
  let end = value.length;
  while (end > 0 && PADDING.test(value.charAt(end - 1))) end--;
  return value
    .slice(0, end)
    .replace(/^[\s,;|"]+/, '')
    .replace(/\s+/g, ' ');
}

/** "03-the_ring.txt" is called "the ring". */
export function nameOfFile(file: string): string {
  const stem = file.replace(/\.[^.]*$/, '');
  return printable(
    stem
      .replace(/^\d+[\s._-]+(?=\S)/, '')
      .replace(/[_-]+/g, ' ')
      .trim() || file,
    MAX_NAME_LENGTH,
  );
}
