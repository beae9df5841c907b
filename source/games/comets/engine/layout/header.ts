export const COLUMNS = ['size', 'x', 'y', 'vx', 'vy'] as const;
export type Column = (typeof COLUMNS)[number];

const position = (axis: string) => new RegExp(`^(?:pos|position|start)?${axis}(?:pos|position|coord|coordinate)?$`);
const velocity = (axis: string) =>
  new RegExp(`^(?:(?:v|d|vel|velocity|speed)${axis}|${axis}(?:v|vel|velocity|speed))$`);

const NAMES: Readonly<Record<Column, RegExp>> = {
  size: /^(?:comet|(?:comet)?(?:size|type|kind))$/,
  x: position('x'),
  y: position('y'),
  vx: velocity('x'),
  vy: velocity('y'),
};

const MAX_HEADER_LENGTH = 1000;
const UNITS = /\(.*?\)|\[.*?\]/g;

/**
 * The columns that a line above the first comet names, in its order and each once.
 * A header names all five, and a title few or none.
 */
export function columnsNamed(line: string): Column[] {
  const text = headerText(line);
  const byCell = named(text.split(/[,;|\t"]/));
  const byWord = named(text.split(/[\s,;|"]+/));
  const byPhrase = named(phrases(text.match(/[a-z]+/g) ?? []));
  return [byWord, byPhrase].reduce((best, columns) => (columns.length > best.length ? columns : best), byCell);
}

/** A header in which a later column is called "#", with that renamed so that it starts no comment. */
export const withHashNamed = (line: string) => line.replace(/(?<=[,;|\t]"?)#(?="?(?:[,;|\t]|$))/, 'row');

/** In lower case and without units. Empty for a line too long to be a header. */
export function headerText(line: string): string {
  return line.length > MAX_HEADER_LENGTH ? '' : line.toLowerCase().replace(UNITS, '');
}

function named(names: readonly string[]): Column[] {
  return [...new Set(names.flatMap((name) => columnOf(name) ?? []))];
}

export function columnOf(name: string): Column | undefined {
  const letters = name.replace(/[^a-z]/g, '');
  return COLUMNS.find((column) => NAMES[column].test(letters));
}

/** Joins the pairs of words that make one name, as "x velocity" does. */
export function phrases([first, second, ...rest]: readonly string[]): string[] {
  if (first === undefined) return [];
  if (second === undefined) return [first];
  const isPair = /[a-z]/.test(first) && /[a-z]/.test(second) && columnOf(first + second);
  return isPair ? [first + second, ...phrases(rest)] : [first, ...phrases([second, ...rest])];
}
