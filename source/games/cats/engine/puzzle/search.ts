import type { Work } from '../../../../kit/rules/work.js';
import type { Board, Square } from '../board.js';
import { ROLLS, type Roll } from '../move-rule.js';
import { CAT_COUNTS } from '../setup.js';
import type { Position } from '../snapshot.js';
import type { Yard } from './things.js';

/** A roll for each cat on each turn, as `rolls[turn][cat]`. */
export type Rolls = readonly (readonly Roll[])[];

/** Positions gone through between two chances to pause: under a millisecond's worth on the largest board. */
const STRIDE = 16;

export type Finding =
  | {
      readonly kind: 'solved';
      /** One shortest solution, as the dog's squares. */
      readonly line: readonly Square[];
      /** How many solutions are that short. */
      readonly ways: number;
      /** The chance that a dog placed at random finds one of them. */
      readonly byLuck: number;
    }
  | { readonly kind: 'impossible' }
  /** The search ran out of budget. */
  | { readonly kind: 'unknown' };

interface Node extends Position {
  readonly parent: Node | null;
  ways: number;
  byLuck: number;
}

/** Breadth-first search of a puzzle's positions, one layer for each turn. */
export class Search {
  /** Dog moves tried so far. Budgets count these and not time, so that every machine deals the same puzzle. */
  tried = 0;
  // The move rule, remembered as it is asked: the search spends nearly all its time here.
  private readonly known: Uint8Array;
  /** Where in `known` each cat's moves start. Contrary cats have the second half. */
  private readonly starts: readonly number[];
  private readonly steps: readonly (readonly Square[])[];
  readonly board: Board;

  constructor(
    readonly yard: Yard,
    private readonly walk: boolean,
  ) {
    const { board, things } = yard;
    const moves = ROLLS.length * board.last * board.last;
    this.board = board;
    this.starts = Array.from({ length: CAT_COUNTS.puzzle.most }, (_, cat) =>
      things.contrary.includes(cat) ? moves : 0,
    );
    this.known = new Uint8Array(Math.max(...this.starts) + moves);
    this.steps = board.squares.map((dog) => board.reach(dog, walk));
  }

  reach(dog: Square | null): readonly Square[] {
    return dog === null ? this.board.squares : (this.steps[dog - 1] ?? []);
  }

  land(cat: number, from: Square, dog: Square, roll: Roll = 1): Square {
    const { last } = this.board;
    const at = (this.starts[cat] ?? 0) + ((roll - 1) * last + dog - 1) * last + from - 1;
    this.known[at] ||= this.yard.move(cat, from, dog, roll).to;
    return this.known[at] ?? from;
  }

  after(cats: readonly Square[], dog: Square, rolls: readonly Roll[]): Square[] {
    return cats.map((from, cat) => this.land(cat, from, dog, rolls[cat]));
  }

  /** Whether putting the dog here brings every cat to one square. */
  wins(cats: readonly Square[], dog: Square, rolls: readonly Roll[]): boolean {
    const meeting = this.land(0, cats[0] ?? 1, dog, rolls[0]);
    for (let index = 1; index < cats.length; index++) {
      if (this.land(index, cats[index] ?? 1, dog, rolls[index]) !== meeting) return false;
    }
    return true;
  }

  /** The shortest way to win within the rolls, trying at most `budget` dog moves. */
  *shortest({ cats, dog }: Position, rolls: Rolls, budget: number): Work<Finding> {
    const limit = this.tried + budget;
    let layer: readonly Node[] = [{ cats, dog, parent: null, ways: 1, byLuck: 1 }];
    for (const [turn, row] of rolls.entries()) {
      if (turn > 0) layer = yield* this.nextLayer(layer, rolls[turn - 1] ?? [], limit - this.tried);
      if (layer.length === 0) return { kind: 'unknown' };
      const finding = yield* this.finishes(layer, row);
      if (finding) return finding;
    }
    return { kind: 'impossible' };
  }

  private *finishes(layer: readonly Node[], rolls: readonly Roll[]): Work<Finding | null> {
    let line: Square[] | null = null;
    let [ways, byLuck] = [0, 0];
    for (const [index, node] of layer.entries()) {
      if (index % STRIDE === 0) yield;
      const reach = this.reach(node.dog);
      this.tried += reach.length;
      for (const dog of reach) {
        if (!this.wins(node.cats, dog, rolls)) continue;
        line ??= [...lineTo(node), dog];
        ways += node.ways;
        byLuck += node.byLuck / reach.length;
      }
    }
    return line && { kind: 'solved', line, ways, byLuck };
  }

  /** Every position one turn on, each once; or none, if there are more than the budget could go through. */
  private *nextLayer(layer: readonly Node[], rolls: readonly Roll[], budget: number): Work<Node[]> {
    // A walking dog's square is part of the position, and has a map of its own to keep the keys within 53 bits.
    const seen = this.board.squares.map(() => new Map<number, Node>());
    const next: Node[] = [];
    let cost = 0;
    for (const [index, parent] of layer.entries()) {
      if (index % STRIDE === 0) yield;
      const reach = this.reach(parent.dog);
      for (const dog of reach) {
        const nodes = seen[this.walk ? dog - 1 : 0];
        const key = this.keyAfter(parent.cats, dog, rolls);
        let node = nodes?.get(key);
        if (!node) {
          cost += this.reach(dog).length;
          if (cost > budget) return [];
          node = { cats: this.after(parent.cats, dog, rolls), dog, parent, ways: 0, byLuck: 0 };
          nodes?.set(key, node);
          next.push(node);
        }
        node.ways += parent.ways;
        node.byLuck += parent.byLuck / reach.length;
      }
    }
    return next;
  }

  private keyAfter(cats: readonly Square[], dog: Square, rolls: readonly Roll[]): number {
    let key = 0;
    for (let index = 0; index < cats.length; index++) {
      key = key * this.board.last + this.land(index, cats[index] ?? 1, dog, rolls[index]) - 1;
    }
    return key;
  }
}

function lineTo({ parent, dog }: Node): Square[] {
  return parent && dog !== null ? [...lineTo(parent), dog] : [];
}
