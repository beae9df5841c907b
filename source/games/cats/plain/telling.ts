import { listed } from '../../../kit/rules/text/wording.js';
import { Board, KEYPAD, type Square } from '../engine/board.js';
import { type CatMove, signOf } from '../engine/move-rule.js';
import type { Rolls } from '../engine/puzzle/search.js';
import type { Things } from '../engine/puzzle/things.js';
import { obeyed } from '../engine/puzzle/things.js';
import type { CatsSnapshot, Position } from '../engine/snapshot.js';
import { deedOf, either } from '../engine/wording.js';
import { nameOf } from './names.js';

/** Says where a square is. */
type DescribeSquare = (square: Square) => string;

/** Past the keypad's size nobody knows where a number lies. */
export function placesOn(size: number): DescribeSquare {
  if (size === KEYPAD.size) return String;
  return (square) => `${square} (row ${Math.ceil(square / size)}, column ${((square - 1) % size) + 1})`;
}

/** The square that "row 2 column 3" or "r2c3" names. Any other line is given back as it is. */
export function numberIn(line: string, size: number): string {
  const [, row, column] = /^r(?:ow)? ?(\d+)[ ,]*c(?:ol|olumn)? ?(\d+)$/.exec(line) ?? [];
  return row ? String(new Board(size).at(Number(column) - 1, Number(row) - 1) ?? 0) : line;
}

/** The rest of a line that asks what a move would do, as "try 5" does. */
export const triedIn = (line: string): string | undefined => /^(?:try|preview)\b ?(.*)/.exec(line)?.[1];

/** Each square of a line such as "5 9, row 2 column 3". Never empty. */
export function numbersIn(line: string, size: number): string[] {
  const words = line.match(/r(?:ow)? ?\d+[ ,]*c(?:ol|olumn)? ?\d+|[^\s,]+/g) ?? [''];
  return words.filter((word, index) => word !== 'then' || index === 0).map((word) => numberIn(word, size));
}

/** Who went where, a sentence for each group of cats that did the same. */
export function whoWentWhere(place: DescribeSquare, moves: readonly (CatMove | null)[]): string[] {
  const groups = new Map<string, { move: CatMove; names: string[] }>();
  for (const [cat, move] of moves.entries()) {
    if (!move) continue;
    const key = [move.reason, move.to, move.via].join();
    groups.set(key, { move, names: [...(groups.get(key)?.names ?? []), nameOf(cat)] });
  }
  return [...groups.values()]
    .sort((a, b) => a.move.to - b.move.to)
    .map(({ move: { reason, from, to, via }, names }) => {
      const link = via
        ? `, through the flap on ${via} to`
        : reason === 'beside' || reason === 'closer'
          ? ', to'
          : from === to || reason === 'joined'
            ? ' on'
            : ' to';
      return `${listed(names)} ${deedOf(reason, names.length)}${link} ${place(to)}.`;
    });
}

/** Where each cat would go, in the order of their names. */
export function whoWouldGoWhere(place: DescribeSquare, moves: readonly (CatMove | null)[]): string[] {
  return moves.flatMap((move, cat) => {
    if (!move) return [];
    const deed = move.via ? `go through the flap on ${move.via} to` : move.from === move.to ? 'stay on' : 'go to';
    return `${nameOf(cat)} would ${deed} ${place(move.to)}.`;
  });
}

/** The squares that hold an animal. Empty ones go unread. */
export function whoIsWhere(place: DescribeSquare, { cats, dog }: Position): string[] {
  const squares = [...new Set(dog === null ? cats : [...cats, dog])].sort((a, b) => a - b);
  return squares.map((square) => {
    const names = cats.flatMap((at, cat) => (at === square ? [nameOf(cat)] : []));
    return `On ${place(square)}: ${listed(square === dog ? ['the dog', ...names] : names)}.`;
  });
}

export const position = (snapshot: CatsSnapshot): string[] => whoIsWhere(placesOn(snapshot.size), snapshot);

function thingsOnBoard(size: number, { fences, ponds, boxes, flaps, contrary }: Things): string[] {
  const place = placesOn(size);
  return [
    ...fences.map((fence) => `A fence runs between ${listed(fence.map(place))}.`),
    ...ponds.map((square) => `A pond is on ${place(square)}.`),
    ...boxes.map((square) => `A box is on ${place(square)}.`),
    ...(flaps.length > 0 ? [`Flaps join ${listed(flaps.map(place))}.`] : []),
    ...contrary.map((cat) => `${nameOf(cat)} is contrary.`),
  ];
}

export function comingRolls({ cats, puzzle, legal }: CatsSnapshot): string[] {
  if (!puzzle || legal.length === 0) return [];
  return cats.map((square, cat) => {
    const [now] = puzzle.rolls;
    const contrary = puzzle.things.contrary.includes(cat)
      ? ` Being contrary, it will ${obeyed(puzzle.things, cat, now?.[cat] ?? 6)} first.`
      : '';
    return rollsOf(cat, square, puzzle.rolls) + contrary;
  });
}

export function rollsOf(cat: number, square: Square, rolls: Rolls): string {
  return `${nameOf(cat)}, on ${square}, rolls ${rolls.map((row) => signOf(row[cat] ?? 1)).join(', ')}.`;
}

/** All that there is to know of a position. */
export function wholeBoard(snapshot: CatsSnapshot): string[] {
  const { size, puzzle } = snapshot;
  return [...(puzzle ? thingsOnBoard(size, puzzle.things) : []), ...position(snapshot), ...comingRolls(snapshot)];
}

export function prompt({ size, turn, legal }: CatsSnapshot): string {
  if (legal.length === 0) return 'No rolls are left. Undo or restart? ';
  return `Turn ${turn + 1}. Dog to which square, ${legal.length === size * size ? `1 to ${legal.length}` : either(legal)}? `;
}
