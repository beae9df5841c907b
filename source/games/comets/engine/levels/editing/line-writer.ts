import { type CometSpec, makeLayout } from '../../layout/comet-spec.js';
import { NUMBERED_ROW, numberedHeader, type WideHeader, wideHeader } from '../../layout/extra-columns.js';
import { cleanLine } from '../../layout/fields.js';
import { COLUMNS, type Column, columnsNamed, withHashNamed } from '../../layout/header.js';
import { readLines } from '../../layout/parse.js';

/** A size or a number, where decimals follow a point, and where they follow a comma. */
const STYLES = ['.', ','].map((point) => ({
  point,
  value: new RegExp(
    `large|medium|small|[+\\p{Pd}\\u2212]?(?:\\d+[${point}]\\d+|\\.\\d+|\\d+\\.?)(?:e[+-]?\\d+)?`,
    'giu',
  ),
}));
type Style = (typeof STYLES)[number];

/** Writes comets in the manner of a file's own lines. The reader has the last word: a line it misreads is not used. */
export class LineWriter {
  private readonly header: string;
  private readonly columns: readonly Column[];
  private readonly wide: WideHeader | null;

  constructor(aboveFirstComet: readonly string[], firstComet = '') {
    const namesAll = (line: string) => columnsNamed(cleanLine(line)).length === COLUMNS.length;
    const named = aboveFirstComet.map(withHashNamed).findLast(namesAll);
    const numbered = NUMBERED_ROW.test(firstComet) ? aboveFirstComet.findLast(numberedHeader) : undefined;
    this.header = named ?? numbered ?? '';
    this.columns = named ? columnsNamed(cleanLine(named)) : COLUMNS;
    this.wide = named ? wideHeader(named) : numberedHeader(this.header);
  }

  /** Only the values that differ are replaced. */
  change(line: string, old: CometSpec, comet: CometSpec): string {
    const comment = /\s*#.*/s.exec(line)?.[0] ?? '';
    return this.refilled(line, comet, old) ?? this.plain(comet) + comment;
  }

  /** A line like `model`, less its comment and what it has in any other columns. */
  add(comet: CometSpec, model = ''): string {
    const { wide } = this;
    let place = 0;
    const bare = wide ? model.replace(wide.cell, (cell) => (wide.places.includes(place++) ? cell : '')) : model;
    return this.refilled(bare.split('#', 1)[0]?.trimEnd() ?? '', comet) ?? this.plain(comet);
  }

  private plain(comet: CometSpec): string {
    return this.columns.map((column) => comet[column]).join(' ');
  }

  private refilled(line: string, comet: CometSpec, old?: CometSpec): string | undefined {
    const tries = STYLES.flatMap((style) => {
      const fill = (text: string, column: Column | undefined) =>
        !column || old?.[column] === comet[column] ? text : written(comet[column], text, style);
      return [this.byCell(line, style, fill), this.byValue(line, style, fill)];
    });
    return tries.find((each) => each && this.readsAs(each, comet));
  }

  private byCell(line: string, { value }: Style, fill: Fill): string | undefined {
    const { wide } = this;
    if (!wide) return undefined;
    let place = 0;
    return line.replace(wide.cell, (cell) => {
      const column = COLUMNS[wide.places.indexOf(place++)];
      let count = 0;
      return cell.replace(value, (text) => (count++ === 0 ? fill(text, column) : text));
    });
  }

  private byValue(line: string, { value }: Style, fill: Fill): string | undefined {
    const [content = ''] = line.split('#', 1);
    if (content.match(value)?.length !== COLUMNS.length) return undefined;
    let place = 0;
    return content.replace(value, (text) => fill(text, this.columns[place++])) + line.slice(content.length);
  }

  private readsAs(line: string, comet: CometSpec): boolean {
    const [{ reading } = { reading: [] }] = readLines(`${this.header}\n${line}`);
    return !Array.isArray(reading) && makeLayout([reading]) === makeLayout([comet]);
  }
}

type Fill = (text: string, column: Column | undefined) => string;

function written(value: string | number, old: string, { point }: Style): string {
  if (typeof value === 'number') return String(value).replace('.', point);
  if (old === old.toLowerCase()) return value.toLowerCase();
  return old === old.toUpperCase() ? value.toUpperCase() : value;
}
