import type { Area } from '../../../../canvas/surface.js';
import type { Position } from '../../engine/snapshot.js';
import type { Spot } from './animals.js';
import type { Art } from './art.js';
import type { Lawn } from './lawn.js';

/** The room that a count such as "×99" takes. */
const COUNT_COLUMNS = 3;

export interface Count {
  readonly column: number;
  readonly row: number;
  readonly cats: number;
}

/** Where everyone sits in one position. */
export interface Seating {
  readonly dog: Spot | null;
  /** By the cat's index. One that has no seat of its own is hidden behind its square's count. */
  readonly cats: readonly (Spot & { readonly hidden: boolean })[];
  readonly counts: readonly Count[];
}

const across = (art: Art, inside: Area) => Math.floor(inside.columns / art.columns);
const capacity = (art: Art, inside: Area) => across(art, inside) * Math.floor(inside.rows / art.rows);

/** The largest size at which all fit. Faces are worth more than a full head count, so a crush keeps them if it can. */
function artFor(arts: readonly Art[], inside: Area, animals: number): Art | undefined {
  const crush = arts.findLast((art) => art.rows > 1 && art.columns > COUNT_COLUMNS && capacity(art, inside) >= 4);
  const sizes = crush ? arts.slice(0, arts.indexOf(crush) + 1) : arts;
  const fitting = sizes.find((art) => capacity(art, inside) >= animals);
  return fitting ?? sizes.at(-1);
}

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

/** More than fit: the square fills from its top left, and ends with the count. */
function crush(art: Art, inside: Area): { spots: Spot[]; count: Omit<Count, 'cats'> } {
  const all = seats(art, inside, capacity(art, inside));
  const count = { column: inside.column + inside.columns - COUNT_COLUMNS, row: (all.at(-1)?.row ?? 0) + art.rows - 1 };
  const shift = inside.rows === 1 ? (all[0]?.column ?? 0) - inside.column : 0;
  const spots = all.map((spot) => ({ ...spot, column: spot.column - shift }));
  return {
    spots: spots.filter(({ column, row }) => row + art.rows <= count.row || column + art.columns <= count.column),
    count,
  };
}

export function seat(lawn: Lawn, position: Position, arts: readonly Art[]): Seating {
  const cats: Seating['cats'][number][] = [];
  const counts: Count[] = [];
  let dog: Spot | null = null;
  for (const square of new Set([...position.cats, ...(position.dog === null ? [] : [position.dog])])) {
    const inside = lawn.inside(square);
    const here = position.cats.flatMap((at, cat) => (at === square ? [cat] : []));
    const animals = here.length + (square === position.dog ? 1 : 0);
    const art = artFor(arts, inside, animals);
    if (!art) continue;
    const crushed = animals > capacity(art, inside) ? crush(art, inside) : null;
    const spots = crushed?.spots ?? seats(art, inside, animals);
    const behind = spots.at(-1) ?? inside;
    if (crushed) counts.push({ ...crushed.count, cats: here.length });
    if (square === position.dog) dog = spots.shift() ?? null;
    for (const [index, cat] of here.entries()) {
      const { column, row } = spots[index] ?? behind;
      cats[cat] = { column, row, art, hidden: index >= spots.length };
    }
  }
  return { dog, cats, counts };
}
