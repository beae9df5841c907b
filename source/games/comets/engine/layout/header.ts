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

const LONGEST_HEADER = 300;
const UNITS = /\(.*?\)|\[.*?\]/g;

/**
 * The columns that a line above the first comet names, in its order and each once.
 * A header names all five, and a title few or none.
 */
export function columnsNamed(line: string): Column[] {
  if (line.length > LONGEST_HEADER) return [];
  const text = line.toLowerCase().replace(UNITS, '');
  const byCell = named(text.split(/[,;|\t"]/));
  const byWord = named(text.split(/[\s,;|"]+/));
  const byPhrase = named(phrases(text.match(/[a-z]+/g) ?? []));
  return [byWord, byPhrase].reduce((best, columns) => (columns.length > best.length ? columns : best), byCell);
}

function named(names: readonly string[]): Column[] {
  return [...new Set(names.flatMap((name) => columnOf(name) ?? []))];
}

function columnOf(name: string): Column | undefined {
  const letters = name.replace(/[^a-z]/g, '');
  return COLUMNS.find((column) => NAMES[column].test(letters));
}

/** Joins the pairs of words that make one name, as "x velocity" does. */
function phrases([first, second, ...rest]: readonly string[]): string[] {
  if (first === undefined) return [];
  if (second === undefined) return [first];
  return columnOf(first + second) ? [first + second, ...phrases(rest)] : [first, ...phrases([second, ...rest])];
}
