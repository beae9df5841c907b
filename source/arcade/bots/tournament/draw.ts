import { Random } from '../../../kit/rules/random.js';

/** One game of a tournament. */
export interface Fixture {
  readonly seed: string;
  /** The entrants' indices, by seat. */
  readonly table: readonly number[];
}

/** The seed of a later round: `S-2`, `S-3` and so on. */
export function seedOfRound(first: string, round: number): string {
  return round === 0 ? first : `${first}-${round + 1}`;
}

/**
 * The games of one round. They depend on its seed alone, so that a seed which is run again has the same seats. Where a
 * round has several shared games, each has dice of its own, `SEED@1`, `SEED@2` and so on: otherwise a bot would meet
 * the same rolls against every rival.
 */
export function drawRound(entrants: number, seats: number, seed: string): Fixture[] {
  const tables = tablesOf(entrants, seats, seed);
  const isNumbered = seats > 1 && tables.length > 1;
  return tables.map((table, at) => ({ seed: isNumbered ? `${seed}@${at + 1}` : seed, table }));
}

/** The one game that a seed such as `SEED@7` names, if these entrants have such a game. */
export function gameNamed(entrants: number, seats: number, seed: string): Fixture | undefined {
  const [, round] = /^(.*)@\d+$/s.exec(seed) ?? [];
  return round === undefined ? undefined : drawRound(entrants, seats, round).find((game) => game.seed === seed);
}

/** How many rounds a seed is from the first, by the numbers that `seedOfRound` put after it. */
function turnOf(seed: string): number {
  const numbers = seed.split('-').slice(1);
  const trailing = numbers.slice(numbers.findLastIndex((part) => !/^[1-9]\d{0,5}$/.test(part)) + 1);
  return trailing.reduce((sum, number) => sum + Number(number) - 1, 0);
}

function tablesOf(entrants: number, seats: number, seed: string): number[][] {
  if (seats === 1) return Array.from({ length: entrants }, (_, entrant) => [entrant]);
  return seats === 2 && entrants > 2 ? pairs(entrants, turnOf(seed)) : heats(entrants, seats, seed);
}

/** Everyone meets everyone, moving first in half of their games, and in the other half in the next round. */
function pairs(entrants: number, turn: number): number[][] {
  const all: number[][] = [];
  // Pairs with the same sum share no entrant, so they can be played side by side.
  for (let sum = 0; sum < entrants; sum++) {
    for (let one = 0; one < entrants; one++) {
      const other = (sum - one + entrants) % entrants;
      if (one < other) all.push((one + other + turn) % 2 === 1 ? [one, other] : [other, one]);
    }
  }
  return all;
}

/**
 * As few heats as will seat everyone, of sizes that differ by one at most. The entrants stand in a queue that turns
 * from round to round, so each has every place in it once in as many rounds as there are entrants. The first in the
 * queue take the heats' first seats, and so on, and lots decide who goes to which heat.
 */
function heats(entrants: number, seats: number, seed: string): number[][] {
  const count = Math.ceil(entrants / seats);
  let stride = count;
  while (commonDivisor(stride, entrants) > 1) stride++;
  const front = turnOf(seed) * stride;
  const queue = Array.from({ length: entrants }, (_, place) => (front + place) % entrants);
  const random = new Random(seed, 'heats');
  const tables = Array.from({ length: count }, (): number[] => []);
  while (queue.length > 0) {
    const row = queue.splice(0, count);
    for (const table of tables) table.push(...row.splice(random.below(row.length), 1));
  }
  return tables;
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));
