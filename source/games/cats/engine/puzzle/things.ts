import type { Board, Square } from '../board.js';
import { type CatMove, type Reason, type Roll, type Sign, signOf } from '../move-rule.js';

/** The two squares that a fence runs between, the lower first. */
export type Fence = readonly [Square, Square];

/** What a puzzle may have on its board besides the dog and ordinary cats. */
export interface Things {
  readonly fences: readonly Fence[];
  readonly ponds: readonly Square[];
  readonly boxes: readonly Square[];
  /** Two, or none. */
  readonly flaps: readonly Square[];
  /** The indices of the contrary cats. */
  readonly contrary: readonly number[];
}

export type Idea = keyof Things;

export const NO_THINGS: Things = { fences: [], ponds: [], boxes: [], flaps: [], contrary: [] };

/** The most that a puzzle may have of each kind. */
export const MAX_THINGS = 12;

/** Each thing's rule, as players read it. `Yard` applies it. */
export const THING_RULES: Readonly<Record<Idea, string>> = {
  fences: 'No cat steps over a fence or slantwise past its end, but a jump clears it.',
  ponds: 'No cat sets foot in a pond, though the dog may.',
  boxes: 'A cat in a box ignores its roll, until the dog lands on it.',
  flaps: 'A cat that lands on one flap comes out of the other.',
  contrary: 'A contrary cat comes when it rolls flee, and flees when it rolls come.',
};

export const IDEAS = Object.keys(NO_THINGS) as readonly Idea[];

export const ideasIn = (things: Things): Idea[] => IDEAS.filter((idea) => things[idea].length > 0);

export const without = (things: Things, idea: Idea): Things => ({ ...things, [idea]: [] });

/** What the generator is asked for, when it makes a puzzle with things in it. */
export interface Brief {
  readonly size: number;
  readonly walk: boolean;
  readonly cats: number;
  readonly par: number;
  /** One for each thing, or pair of flaps. */
  readonly ideas: readonly Idea[];
}

type Step = readonly [to: Square, reason: Reason];

const OPPOSITES: Readonly<Record<Sign, Sign>> = { flee: 'come', come: 'flee', jump: 'jump' };

/** What a cat makes of a roll. */
export function obeyed({ contrary }: Things, cat: number, roll: Roll): Sign {
  return contrary.includes(cat) ? OPPOSITES[signOf(roll)] : signOf(roll);
}

/** A puzzle's board and the things on it. Nothing is left to chance: a cat with a choice takes the lowest square. */
export class Yard {
  constructor(
    readonly board: Board,
    readonly things: Things = NO_THINGS,
  ) {}

  /** What each cat does on its own roll. */
  moves(cats: readonly Square[], dog: Square, rolls: readonly Roll[]): CatMove[] {
    return rolls.map((roll, cat) => this.move(cat, cats[cat] ?? dog, dog, roll));
  }

  move(cat: number, from: Square, dog: Square, roll: Roll): CatMove {
    const [to, reason] = this.step(cat, from, dog, roll);
    const move = { from, to, roll: reason === 'startled' ? null : roll, reason };
    const { flaps } = this.things;
    const exit = to !== from && flaps.includes(to) ? flaps.find((flap) => flap !== to) : undefined;
    return exit === undefined ? move : { ...move, to: exit, via: to };
  }

  private step(cat: number, from: Square, dog: Square, roll: Roll): Step {
    const { board, things } = this;
    if (from === dog) return this.toFirstOpen(from, board.neighbours(from), 'startled');
    if (things.boxes.includes(from)) return [from, 'boxed'];
    const sign = obeyed(things, cat, roll);
    if (sign === 'jump') return things.ponds.includes(dog) ? [from, 'wet'] : [dog, 'joined'];
    if (sign === 'come')
      return this.toFirstOpen(from, board.towards(dog, from), board.distance(from, dog) > 2 ? 'closer' : 'beside');
    const away = board.awayFrom(dog, from);
    return away === null ? [from, 'cornered'] : this.toFirstOpen(from, [away], 'fled');
  }

  /** With none of the squares open, the cat stays. */
  private toFirstOpen(from: Square, squares: readonly Square[], reason: Reason): Step {
    const { ponds } = this.things;
    const to = squares.find((square) => !ponds.includes(square) && !this.isFenced(from, square));
    if (to !== undefined) return [to, reason];
    return [from, squares.every((square) => ponds.includes(square)) ? 'wet' : 'fenced'];
  }

  /** A step spans two squares, or four if it is slantwise, and a fence between any two of them stops it. */
  private isFenced(from: Square, to: Square): boolean {
    const { board, things } = this;
    if (things.fences.length === 0) return false;
    const spanned = [
      from,
      to,
      board.at(board.column(from), board.row(to)),
      board.at(board.column(to), board.row(from)),
    ];
    return things.fences.some((fence) => fence.every((square) => spanned.includes(square)));
  }
}
