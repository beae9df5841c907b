import type { Look } from '../../../../canvas/cell.js';
import type { Surface } from '../../../../canvas/surface.js';

export type Span = readonly [text: string, look?: Look];
export type Line = readonly Span[];

/** Lines that stand or go together. When room is short, those of least weight go first. */
export interface Block {
  readonly weight: number;
  readonly lines: readonly Line[];
}

const HANG = '  ';

export const QUIET: Look = { tone: 'grey' };
export const STRONG: Look = { bold: true };

export function wrap(text: string, columns: number, look?: Look): Line[] {
  const lines: string[] = [];
  // A figure such as "2.4 × 10^40" stays on one line.
  for (const word of text.split(/(?<!×) (?!×)/)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= columns) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => [[line, look]]);
}

/** An entry in a legend: its key, then its meaning, which hangs under it. */
export function keyed(key: string, meaning: string, columns: number, look = STRONG): Line[] {
  const [first = ''] = wrap(meaning, columns - key.length - 1).map(([span]) => span?.[0]);
  const rest = meaning.slice(first.length + 1);
  const hanging = rest ? wrap(rest, columns - HANG.length, QUIET) : [];
  return [
    [
      [key, look],
      [` ${first}`, QUIET],
    ],
    ...hanging.map<Line>((line) => [[HANG], ...line]),
  ];
}

export function paintLines(surface: Surface, lines: readonly Line[]): void {
  for (const [row, line] of lines.entries()) {
    line.reduce((column, [text, look]) => surface.text(column, row, text, look), 0);
  }
}

/** Stacks as many blocks as fit, and spends the rows left over on gaps between them, the lowest first. */
export function stack(blocks: readonly Block[], rows: number): Line[] {
  const kept = new Set<Block>();
  let spare = rows;
  for (const block of blocks.toSorted((a, b) => b.weight - a.weight)) {
    if (block.lines.length === 0 || block.lines.length > spare) continue;
    kept.add(block);
    spare -= block.lines.length;
  }
  return blocks
    .filter((block) => kept.has(block))
    .flatMap(({ lines }, index) => (index > 0 && index >= kept.size - spare ? [[], ...lines] : lines));
}
