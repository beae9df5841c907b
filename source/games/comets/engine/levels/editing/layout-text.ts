import { type CometSpec, makeLayout } from '../../layout/comet-spec.js';
import { cleanLine } from '../../layout/fields.js';
import { LINE_END, parseLayout, readLines } from '../../layout/parse.js';
import { LineWriter } from './line-writer.js';

/** A comet in the editor. */
export interface Drawn extends CometSpec {
  /** The index of the line that it was read from, unless it is new. */
  readonly line?: number;
}

interface Line {
  readonly text: string;
  readonly end: string;
}

/** With no comets, a title and a header are a layout that is just begun. More words than that are some other file. */
const MAX_WORDS = { lines: 2, characters: 200 };

/** The text of a layout, in which comets can change while all else stays as it was written. */
export class LayoutText {
  readonly comets: readonly Drawn[];
  private readonly lines: readonly Line[];
  private readonly writer: LineWriter;

  /** Throws what the reader throws, but for a layout that has no comets yet. */
  constructor(text: string, name: string) {
    const parts = text.split(new RegExp(`(${LINE_END.source})`));
    const lines = parts.flatMap((part, at) => (at % 2 === 0 ? { text: part, end: parts[at + 1] ?? '' } : []));
    if (!isJustBegun(text)) parseLayout(text, name);
    this.lines = lines;
    this.comets = [...readLines(text)].flatMap(({ line, reading }) =>
      Array.isArray(reading) ? [] : { ...reading, line: line - 1 },
    );
    const first = this.comets[0]?.line ?? lines.length;
    this.writer = new LineWriter(
      lines.slice(0, first).map((line) => line.text),
      lines[first]?.text,
    );
  }

  /** The text with these comets, of which any new ones come last. */
  with(comets: readonly Drawn[]): string {
    const kept = new Map(comets.map((comet) => [comet.line, comet]));
    const lines: (Line | null)[] = [...this.lines];
    for (const old of this.comets) {
      const [at = 0, comet] = [old.line, kept.get(old.line)];
      const { text = '', end = '' } = lines[at] ?? {};
      const comment = /#.*/s.exec(text)?.[0];
      if (!comet) lines[at] = comment ? { text: comment, end } : null;
      else if (makeLayout([comet]) !== makeLayout([old]))
        lines[at] = { text: this.writer.change(text, old, comet), end };
    }

    const last = this.comets.at(-1)?.line ?? this.lines.findLastIndex(({ text }) => /[^\s\x1a]/.test(text));
    const model = this.comets.length > 0 ? this.lines[last]?.text : undefined;
    const usualEnd = this.lines[last]?.end || this.lines[0]?.end || '\n';
    const lastEnd = this.lines[last]?.end ?? usualEnd;
    const added = comets
      .filter(({ line }) => line === undefined)
      .map((comet, at, all) => ({
        text: this.writer.add(comet, model),
        end: at < all.length - 1 ? usualEnd : lastEnd,
      }));
    return [...lines.slice(0, last + 1), ...added, ...lines.slice(last + 1)]
      .filter((line) => line !== null)
      .map(({ text, end }, at, all) => text + (end || (at < all.length - 1 ? usualEnd : '')))
      .join('');
  }
}

function isJustBegun(text: string): boolean {
  if (!readLines(text).next().done) return false;
  const words = text
    .split(LINE_END)
    .map(cleanLine)
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return words.length <= MAX_WORDS.lines && words.join('').length <= MAX_WORDS.characters;
}
