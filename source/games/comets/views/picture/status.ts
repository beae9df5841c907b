import type { Look } from '../../../../kit/canvas/look.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import { textWidth } from '../../../../kit/canvas/width.js';
import { grouped } from '../../../../kit/rules/text/wording.js';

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

interface Run {
  readonly text: string;
  readonly look: Look;
}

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
  const whole = Math.floor(tenths / 10) % 60;
  return `${Math.floor(tenths / 600)}:${whole < 10 ? '0' : ''}${whole}.${tenths % 10}`;
}

export function livesReading(lives: number): Reading {
  return { at: 'right', value: lives > 4 ? `▲×${lives}` : '▲'.repeat(lives), hue: 'cyan', width: 4 };
}

/** What must change before the readings need drawing again. */
export function inputsOf(readings: readonly Reading[]): unknown[] {
  const inputs: unknown[] = [readings.length];
  for (const { label, value, hue, gauge = 0 } of readings) inputs.push(label, value, hue, Math.ceil(gauge * GAUGE));
  return inputs;
}

/** Adds a reading's runs to a list, and answers with their width. */
function addRuns(runs: Run[], { label, short = '', value, hue, gauge, width = 0 }: Reading, style: Style): number {
  const name = style.labels && label ? `${label} ` : short;
  const text = typeof value === 'number' ? grouped(value) : value;
  const padded = style.padded ? text.padEnd(width) : text;
  runs.push({ text: name, look: LABEL }, { text: padded, look: { tone: hue, bold: true } });
  const columns = textWidth(name + padded);
  if (gauge === undefined || (text && style.gauges === 'bare')) return columns;
  const full = Math.max(0, Math.min(GAUGE, Math.ceil(gauge * GAUGE)));
  const bar = `${text && ' '}${'■'.repeat(full)}`;
  runs.push({ text: bar, look: { tone: hue } }, { text: '·'.repeat(GAUGE - full), look: LABEL });
  return columns + bar.length + GAUGE - full;
}

function write(surface: Surface, column: number, row: number, runs: readonly Run[]): void {
  let at = column;
  for (const { text, look } of runs) if (text !== '') at = surface.text(at, row, text, look);
}

function groupOf(readings: readonly Reading[], at: Reading['at'], style: Style) {
  const runs: Run[] = [];
  let width = 0;
  for (const reading of readings) {
    if (reading.at !== at) continue;
    const [start, gap] = [runs.length, width > 0 ? style.gap : 0];
    runs.push({ text: ' '.repeat(gap), look: LABEL });
    const columns = addRuns(runs, reading, style);
    if (columns > 0) width += gap + columns;
    else runs.length = start;
  }
  return { runs, width };
}

/** The line above the field. It changes all the time, so it is painted and stays out of React. */
export function drawStatusLine(line: Surface, readings: readonly Reading[]): void {
  for (const style of STYLES) {
    const left = groupOf(readings, 'left', style);
    const middle = groupOf(readings, 'middle', style);
    const right = groupOf(readings, 'right', style);
    const earliest = 1 + left.width + style.gap;
    const rightAt = line.columns - 1 - right.width;
    const latest = rightAt - style.gap - middle.width;
    if (earliest > latest && style !== STYLES.at(-1)) continue;
    write(line, 1, 0, left.runs);
    write(line, Math.max(earliest, Math.min(latest, (line.columns - middle.width) >> 1)), 0, middle.runs);
    write(line, rightAt, 0, right.runs);
    return;
  }
}

/** The same readings, one under another, for a window too short to spare them a line. */
export function drawStatusColumn(column: Surface, readings: readonly Reading[]): void {
  for (const [row, reading] of readings.entries())
    write(column, 0, row, groupOf([reading], reading.at, STYLES[0]).runs);
}
