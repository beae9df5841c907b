import type { Square } from '../../source/games/cats/engine/board.js';
import type { Roll } from '../../source/games/cats/engine/move-rule.js';
import type { Rolls, Search } from '../../source/games/cats/engine/puzzle/search.js';

/** A set of squares, with a bit for each, which is enough for boards up to 5×5. The dealer tests thousands of herds. */
type Squares = number;

/** "They meet on this square, if each cat now stands on one of its own set." */
interface Case {
  readonly meeting: Square;
  readonly sets: readonly Squares[];
}

/** What one roll does to one kind of cat. Each array is by square. */
interface Effect {
  /** Where it can take a cat from there, with the dog anywhere. */
  readonly onward: readonly Squares[];
  /** For each square of the dog's, where a cat must have been to get there. */
  readonly back: readonly (readonly Squares[])[];
}

const only = (square: Square): Squares => 1 << square;

function unionOver(squares: Squares, sets: readonly Squares[] = []): Squares {
  let union = 0;
  for (let left = squares; left !== 0; left &= left - 1) union |= sets[31 - Math.clz32(left & -left)] ?? 0;
  return union;
}

const covers = (wide: Case, narrow: Case): boolean =>
  wide.meeting === narrow.meeting && narrow.sets.every((set, cat) => (set & ~(wide.sets[cat] ?? 0)) === 0);

/**
 * Works a puzzle out as a person can: backwards, a cat at a time, and without trying a line. The last rolls allow only
 * some endings, and each is a case that says where every cat must stand a turn earlier. Each case is taken back a turn in
 * the same way, and is dropped once some cat could not have got there. A case that reaches the start is a solution.
 */
export class Reasoner {
  private readonly effects: Effect[] = [];

  constructor(private readonly search: Search) {}

  /** How many cases are open after each step back. The count stops at the first step that leaves over `limit`. */
  casesOpen(cats: readonly Square[], rolls: Rolls, limit = Infinity): number[] {
    const effects = rolls.map((row) => row.map((roll, cat) => this.effectOf(cat, roll)));
    const reach = [cats.map(only)];
    for (const [turn, row] of effects.entries()) {
      reach.push(row.map(({ onward }, cat) => unionOver(reach[turn]?.[cat] ?? 0, onward)));
    }
    const shared = reach.pop()?.reduce((all, set) => all & set) ?? 0;
    let cases = this.search.board.squares
      .filter((square) => shared & only(square))
      .map((meeting): Case => ({ meeting, sets: cats.map(() => only(meeting)) }));
    const counts: number[] = [];
    for (const row of effects.reverse()) {
      cases = this.stepBack(cases, row, reach.pop() ?? []);
      counts.push(cases.length);
      if (cases.length > limit) break;
    }
    return counts;
  }

  /** A case that another covers is no more to think about, so it is not counted. */
  private stepBack(cases: readonly Case[], effects: readonly Effect[], reach: readonly Squares[]): Case[] {
    let earlier: Case[] = [];
    for (const { meeting, sets } of cases) {
      for (const dog of this.search.board.squares) {
        const before = (cat: number) => unionOver(sets[cat] ?? 0, effects[cat]?.back[dog]) & (reach[cat] ?? 0);
        let cat = 0;
        while (cat < sets.length && before(cat) !== 0) cat++;
        if (cat < sets.length) continue;
        const found = { meeting, sets: sets.map((_, each) => before(each)) };
        if (earlier.some((old) => covers(old, found))) continue;
        earlier = [...earlier.filter((old) => !covers(found, old)), found];
      }
    }
    return earlier;
  }

  private effectOf(cat: number, roll: Roll): Effect {
    const { search } = this;
    const key = 2 * roll + Number(search.yard.things.contrary.includes(cat));
    const known = this.effects[key];
    if (known) return known;
    const empty = () => Array<Squares>(search.board.last + 1).fill(0);
    const [onward, back] = [empty(), empty().map(empty)];
    for (const dog of search.board.squares) {
      for (const from of search.board.squares) {
        const [to, origins = []] = [search.land(cat, from, dog, roll), back[dog]];
        onward[from] = (onward[from] ?? 0) | only(to);
        origins[to] = (origins[to] ?? 0) | only(from);
      }
    }
    this.effects[key] = { onward, back };
    return { onward, back };
  }
}
