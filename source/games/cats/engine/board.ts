import { WrongUsage } from '../../../kit/rules/refusal.js';

/** Numbered from 1 at the bottom left, row by row upward, as on a keypad. */
export type Square = number;

export const SIZES = { least: 3, most: 9 } as const;

/** The geometry of a square board. Every list of squares that it gives is in rising order. */
export class Board {
  readonly squares: readonly Square[];
  private readonly adjacent: readonly (readonly Square[])[];

  constructor(readonly size: number) {
    if (!Number.isInteger(size) || size < SIZES.least || size > SIZES.most) {
      throw new WrongUsage(`size must be a whole number from ${SIZES.least} to ${SIZES.most}`);
    }
    this.squares = Array.from({ length: size * size }, (_, index) => index + 1);
    this.adjacent = this.squares.map((square) => this.squares.filter((other) => this.distance(square, other) === 1));
  }

  get last(): Square {
    return this.squares.length;
  }

  /** From 0 at the left. */
  column(square: Square): number {
    return (square - 1) % this.size;
  }

  /** From 0 at the bottom. */
  row(square: Square): number {
    return Math.floor((square - 1) / this.size);
  }

  at(column: number, row: number): Square | null {
    return column >= 0 && column < this.size && row >= 0 && row < this.size ? row * this.size + column + 1 : null;
  }

  /** Returns the square, or refuses one that is not on this board. */
  check(square: number): Square {
    if (Number.isInteger(square) && square >= 1 && square <= this.last) return square;
    throw new WrongUsage(`a square must be a whole number from 1 to ${this.last}`);
  }

  /** In steps, where a diagonal counts as one. */
  distance(from: Square, to: Square): number {
    return Math.max(Math.abs(this.column(from) - this.column(to)), Math.abs(this.row(from) - this.row(to)));
  }

  sharesSide(a: Square, b: Square): boolean {
    return Math.abs(this.column(a) - this.column(b)) + Math.abs(this.row(a) - this.row(b)) === 1;
  }

  neighbours(square: Square): readonly Square[] {
    return this.adjacent[square - 1] ?? [];
  }

  /** One step directly away from the dog, or null if that leaves the board. */
  awayFrom(dog: Square, cat: Square): Square | null {
    const [column, row] = [this.column(cat), this.row(cat)];
    return this.at(column + Math.sign(column - this.column(dog)), row + Math.sign(row - this.row(dog)));
  }

  /** The cat's neighbours nearest the dog, never the dog's own: those beside both, whenever there are any. */
  towards(dog: Square, cat: Square): Square[] {
    const nearest = Math.max(1, this.distance(cat, dog) - 1);
    return this.neighbours(cat).filter((square) => this.distance(square, dog) === nearest);
  }

  /** Where the dog may go: anywhere, unless it walks and has already been placed. */
  reach(dog: Square | null, walk: boolean): readonly Square[] {
    return walk && dog !== null ? this.squares.filter((square) => this.distance(dog, square) <= 1) : this.squares;
  }
}

export const KEYPAD = new Board(3);
