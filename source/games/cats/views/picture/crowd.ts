import type { Area } from '../../../../kit/canvas/surface.js';
import type { Square } from '../../engine/board.js';
import type { Spot } from './animals.js';
import type { Art } from './art.js';
import type { Lawn } from './lawn.js';

/** A puzzle's cats must be told apart, however small that makes them. Other cats need only be counted. */
type CatIdentity = 'apart' | 'by number';

/** "×6" beside one cat that stands for six, or "+6" beside a dog that leaves no room for even one. */
interface Count {
  readonly column: number;
  readonly row: number;
  readonly text: string;
}

/** Where everyone sits in one position. */
export interface Seating {
  readonly dogs: readonly Spot[];
  /** By the cat's index. One that has no seat of its own is hidden behind its square's count. */
  readonly cats: readonly (Spot & { readonly hidden: boolean })[];
  readonly counts: readonly Count[];
}

const WHOLE_DOG_ROWS = 3;

/** Faces of one row run together unless they keep a gap, and to a single line. Bare letters need neither. */
const isFace = (art: Art) => art.rows === 1 && art.columns > 1;
/** Too little of a cat to stand without a count. */
const isBareEyes = (art: Art) => art.rows === 1 && art.columns === 2;

function across(art: Art, inside: Area): number {
  const gap = isFace(art) ? 1 : 0;
  return Math.floor((inside.columns + gap) / (art.columns + gap));
}

const capacity = (art: Art, inside: Area) =>
  across(art, inside) * (isFace(art) && !art.stacks ? 1 : Math.floor(inside.rows / art.rows));

/** Seats in even rows, each centred. */
function seats(art: Art, inside: Area, count: number): Spot[] {
  const rows = Math.ceil(count / across(art, inside));
  const perRow = Math.ceil(count / rows);
  const gap = perRow * (art.columns + 1) - 1 <= inside.columns ? 1 : 0;
  const top = inside.row + ((inside.rows - rows * art.rows + 1) >> 1);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const width = Math.min(perRow, count - row * perRow) * (art.columns + gap) - gap;
    const column = inside.column + ((inside.columns - width + 1) >> 1) + (index % perRow) * (art.columns + gap);
    return { column, row: top + row * art.rows, art };
  });
}

interface Gathering {
  /** The dog's comes first. */
  readonly spots: readonly Spot[];
  readonly count?: Count;
}

/** So many animals in a row, with a count after the last or else under it, if there is room. */
function huddle(art: Art, inside: Area, animals: number, text: string): Gathering | null {
  const width = animals * art.columns;
  const spare = inside.columns - width - text.length;
  if (art.rows > inside.rows || width > inside.columns) return null;
  if (spare < 0) {
    if (art.rows === inside.rows || text.length > art.columns || across(art, inside) < animals) return null;
    const spots = seats(art, { ...inside, rows: inside.rows - 1 }, animals);
    const { column, row } = spots.at(-1) ?? inside;
    return { spots, count: { column: column + ((art.columns - text.length) >> 1), row: row + art.rows, text } };
  }
  const gap = spare >= animals ? 1 : 0;
  const left = inside.column + ((spare - gap * animals + 1) >> 1);
  const row = inside.row + ((inside.rows - art.rows + 1) >> 1);
  const columnOf = (index: number) => left + index * (art.columns + gap);
  return {
    spots: Array.from({ length: animals }, (_, index) => ({ column: columnOf(index), row, art })),
    count: { column: columnOf(animals), row: row + (art.rows >> 1), text },
  };
}

/** At the largest of these sizes that serves: every animal, or one cat and a count, or the dog and a count. */
function gather(arts: readonly Art[], inside: Area, cats: number, dogs: number): Gathering | null {
  const fitting = arts.find((art) => !isBareEyes(art) && capacity(art, inside) >= cats + dogs);
  if (fitting) return { spots: seats(fitting, inside, cats + dogs) };
  const largest = (animals: number, text: string) =>
    arts.reduce<Gathering | null>((found, art) => found ?? huddle(art, inside, animals, text), null);
  return largest(dogs + 1, `×${cats}`) ?? (dogs > 0 ? largest(dogs, `+${cats}`) : null);
}

/** In a square too low for a whole dog, one that has a name takes the top row, or the left of a single row. */
function apartFromDog(arts: readonly Art[], inside: Area, cats: number): Gathering | null {
  const dog = inside.rows > 1 ? { columns: inside.columns, rows: 1 } : { columns: 1, rows: 1 };
  const [across, down] = inside.rows > 1 ? [0, 1] : [1, 0];
  const rest = {
    column: inside.column + across,
    row: inside.row + down,
    columns: inside.columns - across,
    rows: inside.rows - down,
  };
  const [art, others] = [arts.at(-1), gather(arts, rest, cats, 0)];
  return art && others
    ? { ...others, spots: [{ column: inside.column, row: inside.row, art: { ...art, ...dog } }, ...others.spots] }
    : null;
}

/** Who is where. Dogs never share a square, and `named` ones must stay plain to see among the cats. */
export interface Places {
  readonly cats: readonly Square[];
  readonly dogs: readonly Square[];
  readonly named?: boolean;
}

export function seat(lawn: Lawn, places: Places, arts: readonly Art[], identity: CatIdentity): Seating {
  // One whole cat and a count read better than a heap of small faces.
  const preferred = identity === 'apart' ? arts : arts.filter(({ rows }) => rows > 1);
  const cats: Seating['cats'][number][] = [];
  const dogs: Spot[] = [];
  const counts: Count[] = [];
  const crowds = new Map<number, number[]>(places.dogs.map((square) => [square, []]));
  for (const [cat, square] of places.cats.entries()) crowds.set(square, [...(crowds.get(square) ?? []), cat]);
  for (const [square, here] of crowds) {
    const inside = lawn.inside(square);
    const dog = places.dogs.indexOf(square);
    const first = dog < 0 ? 0 : 1;
    const together = gather(preferred, inside, here.length, first) ?? gather(arts, inside, here.length, first);
    const isLost = places.named && dog >= 0 && here.length > 0 && (together?.spots[0]?.art.rows ?? 0) < WHOLE_DOG_ROWS;
    const { spots = [], count } = (isLost && apartFromDog(preferred, inside, here.length)) || together || {};
    const behind = spots.at(-1);
    if (!spots[0] || !behind) continue;
    if (count) counts.push(count);
    if (dog >= 0) dogs[dog] = spots[0];
    for (const [index, cat] of here.entries()) {
      const spot = spots[first + index];
      const { column, row, art } = spot ?? behind;
      cats[cat] = { column, row, art, hidden: !spot };
    }
  }
  return { dogs, cats, counts };
}
