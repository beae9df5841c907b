import type { Board, Square } from '../board.js';
import { type CatMove, type Reason, type Roll, type Sign, signOf } from '../move-rule.js';
import { NO_THINGS, type Things } from './things.js';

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
