import { located, quoted } from '../../../../kit/rules/text/located.js';
import { distance } from '../field.js';
import { CLASSIC_PHYSICS } from '../objects/physics.js';
import { isCometLine, readComet } from './comet-line.js';
import type { CometSpec } from './comet-spec.js';
import { maskErrorCells, unmask } from './error-cells.js';
import {
  linesRunningOn,
  NUMBERED_ROW,
  numberedHeader,
  pickFields,
  type WideHeader,
  wideHeader,
} from './extra-columns.js';
import { cleanLine, splitFields } from './fields.js';
import { COLUMNS, type Column, columnsNamed, withHashNamed } from './header.js';
import { LayoutError, refuseFile } from './layout-error.js';
import { MAX_COMETS, MAX_LAYOUT_BYTES, MAX_MESSAGES, TOO_LARGE, TOO_MANY } from './limits.js';

export interface Layout {
  readonly comets: readonly CometSpec[];
  /** Each as `FILE:LINE: message`. */
  readonly warnings: readonly string[];
}

export const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/;

/** Reads the text of a layout, or throws a `LayoutError` that lists what is wrong with it. */
export function parseLayout(text: string, name: string): Layout {
  if (text.length > MAX_LAYOUT_BYTES) throw refuseFile(name, TOO_LARGE);
  const comets: CometSpec[] = [];
  const errors: string[] = [];
  const warnings: string[] = [];

  for (const { line, reading } of readLines(text)) {
    if (Array.isArray(reading)) {
      errors.push(...reading.map((problem) => located(name, line, problem)));
      if (errors.length > MAX_MESSAGES) break;
    } else if (comets.length === MAX_COMETS) {
      errors.push(located(name, line, TOO_MANY));
      break;
    } else {
      comets.push(reading);
      if (startsOnShip(reading)) warnings.push(located(name, line, 'warning: this comet starts on the ship'));
    }
  }

  if (errors.length > 0) throw new LayoutError(abridged(errors, name, 'errors').join('\n'));
  if (comets.length === 0) throw refuseFile(name, 'no comets; write one per line, as in "Large 20 20 1.2 -0.6"');
  return { comets, warnings: abridged(warnings, name, 'warnings') };
}

/** A comet, or a list of problems, for each line that is not blank, a comment, a title or the header. */
export function* readLines(text: string): Generator<{ line: number; reading: CometSpec | string[] }> {
  let columns: readonly Column[] = COLUMNS;
  let wide: WideHeader | null = null;
  let numbered: WideHeader | null = null;
  let aboveFirstComet = true;
  const lines = text.split(LINE_END);
  for (let index = 0; index < lines.length; index++) {
    const [line, raw = ''] = [index + 1, lines[index]];
    if (aboveFirstComet && columns === COLUMNS) numbered = numberedHeader(raw) ?? numbered;
    const header = wide ?? (NUMBERED_ROW.test(raw) ? numbered : null);
    const failed = failedCells(raw, header, columns);
    if (failed) {
      aboveFirstComet = false;
      yield { line, reading: failed };
      continue;
    }
    const content = raw && cleanLine(raw);
    if (content === '') continue;
    const split = splitFields(content);
    if (split.fields.length === 0) continue;

    if (header) index += linesRunningOn(lines, index);
    const picked = header && pickFields(lines.slice(line - 1, index + 1).join(' '), header);
    // A row with nothing but a note is as good as a comment.
    if (picked?.every((field) => field === '')) continue;

    if (picked && (isCometLine(picked) || !aboveFirstComet)) {
      aboveFirstComet = false;
      yield { line, reading: readComet({ fields: picked }, COLUMNS) };
    } else if (isCometLine(split.fields) || (!aboveFirstComet && split.fields.length === COLUMNS.length)) {
      aboveFirstComet = false;
      yield { line, reading: readComet(split, columns) };
    } else if (aboveFirstComet) {
      const named = columnsNamed(cleanLine(withHashNamed(raw)));
      if (named.length === COLUMNS.length) [columns, wide] = [named, wideHeader(raw)];
      else if (isUnclearHeader(named)) yield { line, reading: [unclearHeader(named)] };
    } else {
      yield { line, reading: [`expected a comet (${columns.join(' ')}) or a # comment, found ${quoted(content)}`] };
    }
  }
}

/** The problems of a row in which a spreadsheet left an error such as `#REF!`, which must not pass for a comment. */
function failedCells(line: string, header: WideHeader | null, columns: readonly Column[]): string[] | null {
  const masked = line.includes('#') ? maskErrorCells(line) : line;
  if (masked === line) return null;
  const picked = header && pickFields(masked, header);
  const fields = (picked ?? splitFields(cleanLine(masked)).fields).map(unmask);
  if (fields.length !== COLUMNS.length || !isCometLine(fields)) return null;
  const reading = readComet({ fields }, picked ? COLUMNS : columns);
  return Array.isArray(reading) ? reading : null;
}

/** Passing over a header that is out of the usual order, and only partly understood, would swap columns silently. */
function isUnclearHeader(named: readonly Column[]): boolean {
  return named.length >= 3 && named.join() !== COLUMNS.filter((column) => named.includes(column)).join();
}

function unclearHeader(named: readonly Column[]): string {
  const missing = COLUMNS.filter((column) => !named.includes(column));
  return `this header changes the order of the columns, but does not name ${missing.join(' or ')}`;
}

function startsOnShip(comet: CometSpec): boolean {
  const { field, ship, cometRadius } = CLASSIC_PHYSICS;
  return distance(field, comet, { x: field.width / 2, y: field.height / 2 }) < ship.radius + cometRadius[comet.size];
}

function abridged(messages: readonly string[], name: string, kind: 'errors' | 'warnings'): readonly string[] {
  if (messages.length <= MAX_MESSAGES) return messages;
  return [...messages.slice(0, MAX_MESSAGES), located(name, null, `more ${kind} follow these ${MAX_MESSAGES}`)];
}
