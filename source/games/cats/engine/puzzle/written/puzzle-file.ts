import { Refusal } from '../../../../../kit/rules/refusal.js';
import { located } from '../../../../../kit/rules/text/located.js';
import type { Puzzle } from '../puzzle.js';
import { looksLikeCode, parseCode } from './code.js';
import { Draft } from './draft.js';
import { flawsOf } from './flaws.js';

export const MAX_PUZZLE_BYTES = 64 * 1024;
const MAX_MESSAGES = 10;
const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/;

export interface Written {
  readonly puzzle: Puzzle;
  /** Empty if it has none. */
  readonly title: string;
}

/** Whether a text is meant for a puzzle, however many mistakes it has. */
export function looksLikePuzzle(text: string): boolean {
  const telling =
    /^[ \t]*(?:(?:contrary|cats?|fences?|ponds?|flaps?)\b[ \t:=]*(?:cat|on|at|\d)|\w+[ \t]+\d+[ \t]+rolls\b)/i;
  return looksLikeCode(text) || text.split(LINE_END).some((line) => telling.test(line));
}

/** Reads a puzzle's file, which may hold just its code, or throws a `Refusal` with a line for each mistake. */
export function parsePuzzle(text: string, name: string): Written {
  const errors: { line: number | null; message: string }[] = [];
  const attempt = <Result>(line: number | null, read: () => Result): Result | undefined => {
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      errors.push({ line, message: thrown.message });
    }
  };
  if (text.includes('\0')) throw new Refusal(located(name, null, 'a binary file, not a puzzle; save it as plain text'));

  const draft = new Draft();
  if (looksLikeCode(text)) {
    const puzzle = attempt(null, () => parseCode(text));
    if (puzzle) return { puzzle, title: '' };
  } else {
    for (const [index, line] of text.split(LINE_END).entries()) attempt(index + 1, () => draft.read(line, index + 1));
    // A line that was refused leaves a gap, for which the whole should not be blamed as well.
    const flaws = flawsOf(draft.puzzle).filter(({ at }) => at || errors.length === 0);
    for (const { at, message } of flaws) errors.push({ line: (at && draft.lines[at[0]][at[1]]) ?? null, message });
  }
  if (errors.length === 0) return { puzzle: draft.puzzle, title: draft.title };
  const messages = errors
    .toSorted((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity))
    .map(({ line, message }) => located(name, line, message));
  const more = messages.length > MAX_MESSAGES ? [located(name, null, `more errors follow these ${MAX_MESSAGES}`)] : [];
  throw new Refusal([...messages.slice(0, MAX_MESSAGES), ...more].join('\n'));
}

/** The file that gives a puzzle, with nothing in it that need not be said. */
export function makePuzzle({ puzzle: { size, walk, cats, rolls, things }, title }: Written): string {
  const lines = [
    ...(title ? [`title ${title}`] : []),
    `size ${size}`,
    ...(walk ? ['walk'] : []),
    ...things.fences.map((fence) => `fence ${fence.join(' ')}`),
    ...things.ponds.map((square) => `pond ${square}`),
    ...things.boxes.map((square) => `box ${square}`),
    ...(things.flaps.length > 0 ? [`flaps ${things.flaps.join(' ')}`] : []),
    ...cats.map((square, cat) => {
      const faces = rolls.map((row) => row[cat]).join(' ');
      return `${things.contrary.includes(cat) ? 'contrary ' : ''}cat ${square} rolls ${faces}`;
    }),
  ];
  return `${lines.join('\n')}\n`;
}
