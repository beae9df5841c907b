import QuickLRU from 'quick-lru';
import type { Look } from '../../../../kit/canvas/look.js';
import type { Area, Surface } from '../../../../kit/canvas/surface.js';
import { wrapText } from '../../../../kit/canvas/wrap.js';

export type Span = readonly [text: string, look?: Look];
export type Line = readonly Span[];

/** Lines that stand or go together. When room is short, those of least weight go first. */
export interface Block {
  readonly weight: number;
  readonly lines: readonly Line[];
  /** Takes the place of `lines`, unless there is room for them once every block has had its turn. */
  readonly brief?: readonly Line[];
  /** Whether it goes on from the block before, with no gap. */
  readonly close?: boolean;
}

const HANG = '  ';
/** A block of less weight than this never keeps another from being told in full. */
const NEEDED = 4.6;

export const QUIET: Look = { tone: 'grey' };
export const STRONG: Look = { bold: true };

const NO_BREAK_SPACE = '\u00a0';

/** Each frame of a hop lays out the same sentences again, and wrapping them was a third of its cost. */
const wrapped = new QuickLRU<string, readonly string[]>({ maxSize: 500 });

export function wrap(text: string, columns: number, look?: Look): Line[] {
  const key = `${columns} ${text}`;
  let lines = wrapped.get(key);
  if (!lines) {
    // A figure such as "2.4 × 10^40" stays on one line.
    const bound = text.replaceAll(' × ', `${NO_BREAK_SPACE}×${NO_BREAK_SPACE}`);
    lines = wrapText(bound, columns).map((line) => line.replaceAll(NO_BREAK_SPACE, ' '));
    wrapped.set(key, lines);
  }
  return lines.map((line) => [[line, look]]);
}

/** A sentence, in full and in brief. */
export function said(
  weight: number,
  columns: number,
  [text = '', brief = text]: readonly string[],
  look?: Look,
): Block {
  return { weight, lines: wrap(text, columns, look), brief: wrap(brief, columns, look) };
}

/** An entry in a legend: its key, then its meaning, which hangs under it. */
export function keyed(key: string, meaning: string, columns: number, look = STRONG): Line[] {
  const space = columns - key.length - 1;
  const first = meaning.length <= space ? meaning : meaning.slice(0, Math.max(0, meaning.lastIndexOf(' ', space)));
  const rest = meaning.slice(first.length).trimStart();
  const hanging = rest ? wrap(rest, columns - HANG.length, QUIET) : [];
  return [
    [
      [key, look],
      [first && ` ${first}`, QUIET],
    ],
    ...hanging.map<Line>((line) => [[HANG], ...line]),
  ];
}

function paintLines(surface: Surface, lines: readonly Line[]): void {
  for (const [row, line] of lines.entries()) {
    line.reduce((column, [text, look]) => surface.text(column, row, text, look), 0);
  }
}

/** As many blocks as fit, by weight: in brief at first if they may be, and then in full as far as the room goes. */
function chosen(blocks: readonly Block[], rows: number, mayBeBrief: boolean): Map<Block, readonly Line[]> {
  const kept = new Map<Block, readonly Line[]>();
  let spare = rows;
  const keep = (block: Block, lines: readonly Line[]) => {
    const more = lines.length - (kept.get(block)?.length ?? 0);
    if (lines.length === 0 || more > spare) return;
    kept.set(block, lines);
    spare -= more;
  };
  const ranked = blocks.filter(({ lines }) => lines.length > 0).sort((a, b) => b.weight - a.weight);
  const [needed, extra] = [
    ranked.filter(({ weight }) => weight >= NEEDED),
    ranked.filter(({ weight }) => weight < NEEDED),
  ];
  for (const tier of [needed, extra]) {
    if (mayBeBrief) for (const block of tier) keep(block, block.brief ?? block.lines);
    for (const block of tier) keep(block, block.lines);
  }
  // Part of what matters most is better than nothing at all.
  const [first] = ranked;
  if (first && mayBeBrief && !kept.has(first)) return new Map([[first, (first.brief ?? first.lines).slice(0, rows)]]);
  return kept;
}

/** Fills each area in turn with blocks, in their order. `airy` spends the rows left over on gaps, the lowest first. */
export function paintBlocks(
  surface: Surface,
  areas: readonly Area[],
  blocks: readonly Block[],
  spacing: 'airy' | 'close',
): void {
  let left = blocks;
  for (const [index, area] of areas.entries()) {
    const isLast = index === areas.length - 1;
    const kept = chosen(isLast ? left : firstThatFit(left, area.rows), area.rows, isLast);
    const shown = left.filter((block) => kept.has(block));
    const spare = spacing === 'airy' ? area.rows - [...kept.values()].flat().length : 0;
    const apart = shown
      .slice(1)
      .filter(({ close }) => !close)
      .reverse()
      .slice(0, spare);
    paintLines(
      surface.part(area),
      shown.flatMap((block) => [...(apart.includes(block) ? [[]] : []), ...(kept.get(block) ?? [])]),
    );
    left = left.filter((block) => !kept.has(block));
  }
}

/** The blocks up to the first that overflows, so that the order of reading holds from one area to the next. */
function firstThatFit(blocks: readonly Block[], rows: number): readonly Block[] {
  let used = 0;
  const over = blocks.findIndex(({ lines }) => {
    used += lines.length;
    return used > rows;
  });
  const heaviest = Math.max(...blocks.map(({ weight }) => weight));
  return over < 0
    ? blocks
    : blocks.filter(({ weight }, index) => index < over || (index === over && weight === heaviest));
}
