import { moverOf, rivalOf, SIDES, type Side } from '../../../../kit/rules/turns.js';
import { Board, type Square } from '../board.js';
import { type CatMove, moveOn, type Roll } from '../move-rule.js';

export { moverOf, rivalOf, SIDES, type Side };
export type Pair<Each> = readonly [Each, Each];

export const sideOf = (seat: number): Side => (seat === 0 ? 0 : 1);

export const BOARD = new Board(5);
export const CATS_TO_WIN = 3;
/** Both dogs' turns counted. */
export const MAX_TURNS = 40;
/** The turns whose rolls are on show, the next one included. */
export const TURNS_ON_SHOW = 3;

const HOME_COLUMNS: Pair<number> = [0, BOARD.size - 1];

export interface DuelPosition {
  /** Each cat's square. A cat keeps its index for the whole game, and its square once it is home. */
  readonly cats: readonly Square[];
  readonly dogs: Pair<Square>;
  /** Turns played, by both dogs. */
  readonly turn: number;
}

/** Each dog starts behind the cats. The first starts a step further back, which cancels the edge of moving first. */
export const OPENING: DuelPosition = { cats: [23, 18, 13, 8, 3], dogs: [15, 12], turn: 0 };

export const stepsFromHome = (square: Square, side: Side): number =>
  Math.abs(BOARD.column(square) - HOME_COLUMNS[side]);

/** Whose home a square is part of, or null for the lawn between them. */
export function homeAt(square: Square): Side | null {
  return stepsFromHome(square, 0) === 0 ? 0 : stepsFromHome(square, 1) === 0 ? 1 : null;
}

export const homeOf = (side: Side): Square[] => BOARD.squares.filter((square) => homeAt(square) === side);

export function scoresOf({ cats }: DuelPosition): Pair<number> {
  const scores: [number, number] = [0, 0];
  for (const cat of cats) {
    const home = homeAt(cat);
    if (home !== null) scores[home]++;
  }
  return scores;
}

/** Where the dog to move may go, in rising order. */
export function reachOf(position: DuelPosition): Square[] {
  const mover = moverOf(position);
  const [dog, rival] = [position.dogs[mover], position.dogs[rivalOf(mover)]];
  const open = (square: Square) => square !== rival && homeAt(square) === null;
  return [dog, ...BOARD.neighbours(dog)].filter(open).sort((a, b) => a - b);
}

/** A cat heeds only the dog that has just moved. With a choice, it takes the lowest square nearest that dog's home. */
export function catMove(side: Side, dog: Square, cat: Square, roll: Roll): CatMove | null {
  if (homeAt(cat) !== null) return null;
  return moveOn(BOARD, cat, dog, roll, (squares) =>
    squares.reduce((best, square) => (stepsFromHome(square, side) < stepsFromHome(best, side) ? square : best)),
  );
}

/** What each cat would do if the dog to move went to a square. Null for one that is home. */
export function movesAfter(position: DuelPosition, dog: Square, rolls: readonly Roll[]): (CatMove | null)[] {
  return rolls.map((roll, cat) => catMove(moverOf(position), dog, position.cats[cat] ?? dog, roll));
}

/** The position once the dog to move, and then the cats, have come to these squares. */
export function advanced(position: DuelPosition, dog: Square, cats: readonly Square[]): DuelPosition {
  const { dogs, turn } = position;
  return { cats, dogs: moverOf(position) === 0 ? [dog, dogs[1]] : [dogs[0], dog], turn: turn + 1 };
}

/** Null while the game goes on. */
export function winnerOf(position: DuelPosition): Side | 'neither' | null {
  const [first, second] = scoresOf(position);
  if (Math.max(first, second) < CATS_TO_WIN && position.turn < MAX_TURNS) return null;
  return first === second ? 'neither' : first > second ? 0 : 1;
}
