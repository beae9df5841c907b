import { Random } from '../../../kit/rules/random.js';
import { type Board, KEYPAD, type Square } from './board.js';
import { type CatMove, moveOn, ROLLS } from './move-rule.js';

/** The source of a cat's luck. A seeded `Random` is one. */
export type Die = Pick<Random, 'pick'>;

export class Cat {
  square: Square;

  /** A match passes its own board and seeded die. A cat made alone is on the keypad, with luck that nobody can foresee. */
  constructor(
    square: Square,
    private readonly board: Board = KEYPAD,
    private readonly die: Die = new Random(crypto.randomUUID(), 'stray'),
  ) {
    this.square = board.check(square);
  }

  /** Moves once, now that the dog has been put on a square, and tells how. */
  move(dog: Square): CatMove {
    const { board, die } = this;
    const move = moveOn(board, this.square, board.check(dog), die.pick(ROLLS), (squares) => die.pick(squares));
    this.square = move.to;
    return move;
  }
}
