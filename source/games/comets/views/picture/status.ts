import type { Look } from '../../../../canvas/look.js';
import type { Surface } from '../../../../canvas/surface.js';
import type { Hue } from '../../../../canvas/tone.js';
import { textWidth } from '../../../../canvas/width.js';
import { grouped } from '../../../../core/text/wording.js';

/** One thing on the status line. With no value and no gauge, it only keeps its room. */
export interface Reading {
  readonly at: 'left' | 'middle' | 'right';
  readonly label?: string;
  /** What stands for the label on a narrow line. */
  readonly short?: string;
  readonly value: number | string;
  readonly hue?: Hue;
  /** From 0 to 1. */
  readonly gauge?: number;
  /** Columns kept for the value where there is room, so that its neighbours stay put. */
  readonly width?: number;
}

type Run = readonly [text: string, look: Look];

const LABEL: Look = { tone: 'grey' };
const GAUGE = 5;

/** From the wordiest to the tersest. The first that fits is used. */
const STYLES = [
  { labels: true, padded: true, gauges: 'all', gap: 2 },
  { labels: false, padded: true, gauges: 'all', gap: 2 },
  { labels: false, padded: false, gauges: 'bare', gap: 2 },
  { labels: false, padded: false, gauges: 'bare', gap: 1 },
] as const;
type Style = (typeof STYLES)[number];

/** As in "1:05.3". */
export function clockTime(seconds: number): string {
  const tenths = Math.floor(seconds * 10 + 1e-6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export function livesReading(lives: number, hue: Hue = 'cyan'): Reading {
  return { at: 'right', value: lives > 4 ? `▲×${lives}` : '▲'.repeat(lives), hue, width: 4 };
}

/** What must change before the readings need drawing again. */
export function inputsOf(readings: readonly Reading[]): unknown[] {
  const inputs: unknown[] = [readings.length];
  for (const { label, value, hue, gauge = 0 } of readings) inputs.push(label, value, hue, Math.ceil(gauge * GAUGE));
  return inputs;
}

function runsOf({ label, short = '', value, hue, gauge, width = 0 }: Reading, style: Style): Run[] {
  const text = typeof value === 'number' ? grouped(value) : value;
  const runs: Run[] = [
    [style.labels && label ? `${label} ` : short, LABEL],
    [style.padded ? text.padEnd(width) : text, { tone: hue, bold: true }],
  ];
  if (gauge === undefined || (text && style.gauges === 'bare')) return runs;
  const full = Math.max(0, Math.min(GAUGE, Math.ceil(gauge * GAUGE)));
  return [...runs, [`${text && ' '}${'■'.repeat(full)}`, { tone: hue }], ['·'.repeat(GAUGE - full), LABEL]];
}

function widthOf(runs: readonly Run[]): number {
  let width = 0;
  for (const run of runs) width += textWidth(run[0]);
  return width;
}

function write(surface: Surface, column: number, row: number, runs: readonly Run[]): void {
  let at = column;
  for (const run of runs) at = surface.text(at, row, run[0], run[1]);
}

function groupOf(readings: readonly Reading[], at: Reading['at'], style: Style): Run[] {
  const group: Run[] = [];
  for (const reading of readings) {
    const runs = reading.at === at ? runsOf(reading, style) : [];
    if (widthOf(runs) === 0) continue;
    if (group.length > 0) group.push([' '.repeat(style.gap), LABEL]);
    group.push(...runs);
  }
  return group;
}

/** The line above the field. It changes all the time, so it is painted and stays out of React. */
export function drawStatusLine(line: Surface, readings: readonly Reading[]): void {
  for (const style of STYLES) {
    const group = (at: Reading['at']) => groupOf(readings, at, style);
    const [left, middle, right] = [group('left'), group('middle'), group('right')];
    const earliest = 1 + widthOf(left) + style.gap;
    const rightAt = line.columns - 1 - widthOf(right);
    const latest = rightAt - style.gap - widthOf(middle);
    if (earliest > latest && style !== STYLES.at(-1)) continue;
    write(line, 1, 0, left);
    write(line, Math.max(earliest, Math.min(latest, (line.columns - widthOf(middle)) >> 1)), 0, middle);
    write(line, rightAt, 0, right);
    return;
  }
}

/** The same readings, one under another, for a window too short to spare them a line. */
export function drawStatusColumn(column: Surface, readings: readonly Reading[]): void {
  for (const [row, reading] of readings.entries()) write(column, 0, row, runsOf(reading, STYLES[0]));
}
