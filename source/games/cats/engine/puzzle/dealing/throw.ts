import type { Random } from '../../../../../kit/rules/random.js';
import type { Square } from '../../board.js';
import { herded, type Roll } from '../../move-rule.js';
import type { Rolls, Search } from '../search.js';

export interface Throw {
  readonly cats: readonly Square[];
  readonly rolls: Rolls;
}

export interface Plan {
  readonly cats: number;
  /** Turns in the solution that is hoped for. */
  readonly par: number;
  /** The rolls that may come up. */
  readonly faces: readonly Roll[];
}

/** Turns of rolls that are dealt beyond par. */
export const SPARE_TURNS = 2;

/** How often to deal a cat that ends on the wrong square, for each square of the board, before giving the line up. */
const TRIES_PER_SQUARE = 8;

/** Squares and rolls at random, a die for each cat on each turn. Null for a deal that needs no player. */
export function dealBlind(search: Search, random: Random, plan: Plan): Throw | null {
  const herd = Array.from({ length: plan.cats }, () => ({ start: random.pick(search.board.squares), rolls: [] }));
  return complete(herd, random, plan);
}

/**
 * Deals around a solution, for setups where a blind deal seldom has one: picks a line for the dog, then deals each cat
 * again until the line brings it to where the first cat ends. There may be a shorter solution as well.
 */
export function dealPlanted(search: Search, random: Random, plan: Plan): Throw | null {
  const { squares } = search.board;
  const line: Square[] = [];
  while (line.length < plan.par) line.push(random.pick(search.reach(line.at(-1) ?? null)));

  const herd: DealtCat[] = [];
  let meeting: Square | null = null;
  for (let tries = plan.cats * squares.length * TRIES_PER_SQUARE; herd.length < plan.cats; tries--) {
    if (tries === 0) return null;
    const start = random.pick(squares);
    const rolls = line.map(() => random.pick(plan.faces));
    const end = line.reduce((cat, dog, turn) => search.land(0, cat, dog, rolls[turn]), start);
    search.tried += line.length;
    meeting ??= end;
    if (end === meeting) herd.push({ start, rolls });
  }
  return complete(herd, random, plan);
}

export interface DealtCat {
  readonly start: Square;
  readonly rolls: readonly Roll[];
}

/** Rolls whatever the cats still lack. */
export function complete(herd: readonly DealtCat[], random: Random, { par, faces }: Plan): Throw | null {
  const cats = herd.map(({ start }) => start);
  const rolls = Array.from({ length: par + SPARE_TURNS }, (_, turn) =>
    herd.map((cat) => cat.rolls[turn] ?? random.pick(faces)),
  );
  // A turn of nothing but sixes would win by itself.
  return herded(cats) || rolls.some((row) => row.every((roll) => roll === 6)) ? null : { cats, rolls };
}
