const DASHES = /[\u2010-\u2015\u2212\ufe63\uff0d]/g;
/** Such as a zero-width space, a byte order mark left by joining two files, or the end mark of DOS. */
const INVISIBLE = /[\p{Cf}\x1a]/gu;
const QUOTES = /['`‘’“”„«»]/g;
/** What stands between separators other than the comma, which may be a separator or a decimal mark. */
const CELL = /[^\s;|"]+/g;
const QUOTED_DECIMAL = /" ?([+-]?\d*),(\d+(?:e[+-]?\d+)?) ?"(?![\d.+-])/gi;
const COMMA_DECIMAL = /^[+-]?\d*,\d+(?:e[+-]?\d+)?,?$/i;

export const FIELDS_PER_COMET = 5;

export interface Fields {
  readonly fields: readonly string[];
  /** A cell that makes sense both as one number and as two, when nothing else on the line says which. */
  readonly ambiguous?: string;
}

/** A line without its comment, in plain quotes and minus signs. */
export function cleanLine(line: string): string {
  const [content = ''] = line.split('#', 1);
  return content.replace(INVISIBLE, '').replace(DASHES, '-').replace(QUOTES, '"').trim();
}

/** The fields of a cleaned line, with decimal commas turned into points. */
export function splitFields(line: string): Fields {
  const cells: readonly string[] = line.replace(QUOTED_DECIMAL, ' $1.$2 ').match(CELL) ?? [];
  const separated = cells.flatMap(splitAtCommas);
  const doubtful = cells.find(isCommaDecimal);
  if (doubtful === undefined) return { fields: separated };

  const decimal = cells.flatMap((cell) => splitAtCommas(isCommaDecimal(cell) ? cell.replace(',', '.') : cell));
  if (separated.length !== FIELDS_PER_COMET) return { fields: decimal };
  return commasSeparate(cells) ? { fields: separated } : { fields: separated, ambiguous: doubtful };
}

function isCommaDecimal(cell: string): boolean {
  return COMMA_DECIMAL.test(cell);
}

function splitAtCommas(cell: string): string[] {
  return cell.split(',').filter((field) => field !== '');
}

/** Whether the line's writer shows elsewhere on it that a comma with no space after it parts two fields. */
function commasSeparate(cells: readonly string[]): boolean {
  return (
    cells.slice(1).every((cell) => cell.startsWith(',')) ||
    cells.some((cell) => cell.includes('.') || (!isCommaDecimal(cell) && splitAtCommas(cell).length > 1))
  );
}
