import type { Board, Square } from './board.js';

export const ROLLS = [1, 2, 3, 4, 5, 6] as const;
export type Roll = (typeof ROLLS)[number];

/** What a roll means. Screens show these and never the faces, so that a digit is always a square. */
export const SIGNS = ['flee', 'come', 'jump'] as const;
export type Sign = (typeof SIGNS)[number];

export const signOf = (roll: Roll): Sign => (roll <= 3 ? 'flee' : roll <= 5 ? 'come' : 'jump');

/** Why a cat went where it did. `closer` is a 4–5 from too far away to reach the dog's side, on boards above 3×3. */
export type Reason = 'startled' | 'fled' | 'cornered' | 'beside' | 'closer' | 'joined' | PuzzleReason;

/** What held a cat in its place, in a puzzle with things on its board. */
type PuzzleReason = 'fenced' | 'wet' | 'boxed';

/** One thing that a cat may do: on any of these rolls it goes to one of these squares, each as likely as the next. */
interface Course {
  readonly reason: Reason;
  readonly rolls: readonly Roll[];
  readonly squares: readonly Square[];
}

export interface CatMove {
  readonly from: Square;
  readonly to: Square;
  /** Null for a startled cat, which does not roll. */
  readonly roll: Roll | null;
  readonly reason: Reason;
  /** In a puzzle, the cat flap that it went in by. */
  readonly via?: Square;
}

interface Landing {
  readonly square: Square;
  readonly chance: number;
}

/** The move rule. Play samples it and the solver sums over it. `Yard` has it with the dice known. */
export function courses(board: Board, cat: Square, dog: Square): Course[] {
  if (cat === dog) return [{ reason: 'startled', rolls: ROLLS, squares: board.neighbours(cat) }];
  const away = board.awayFrom(dog, cat);
  return [
    { reason: away === null ? 'cornered' : 'fled', rolls: [1, 2, 3], squares: [away ?? cat] },
    { reason: board.distance(cat, dog) > 2 ? 'closer' : 'beside', rolls: [4, 5], squares: board.towards(dog, cat) },
    { reason: 'joined', rolls: [6], squares: [dog] },
  ];
}

/** Each square that a cat may land on, once, with its chance. */
export function landings(board: Board, cat: Square, dog: Square): Landing[] {
  const all: Landing[] = [];
  for (const { rolls, squares } of courses(board, cat, dog)) {
    for (const square of squares) all.push({ square, chance: rolls.length / ROLLS.length / squares.length });
  }
  return all;
}

/** What a cat does on a roll. `choose` settles a choice between squares, which come in rising order. */
export function moveOn(
  board: Board,
  cat: Square,
  dog: Square,
  roll: Roll,
  choose: (squares: readonly Square[]) => Square,
): CatMove {
  const course = courses(board, cat, dog).find(({ rolls }) => rolls.includes(roll));
  if (!course) throw new RangeError(`a die has no ${roll}`);
  const { reason, squares } = course;
  return { from: cat, to: choose(squares), roll: reason === 'startled' ? null : roll, reason };
}

/** The winning position: every cat on one square. */
export function herded(cats: readonly Square[]): boolean {
  return cats.every((cat) => cat === cats[0]);
}
