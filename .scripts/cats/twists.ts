import { Board, type Square } from '../../source/games/cats/engine/board.js';
import { type CatMove, signOf } from '../../source/games/cats/engine/move-rule.js';
import type { Composed } from '../../source/games/cats/engine/puzzle/dealing/compose.js';
import { type Puzzle, yardOf } from '../../source/games/cats/engine/puzzle/puzzle.js';
import type { Plot } from './plant.js';

/** A puzzle with its solution played out. */
interface Story extends Puzzle {
  readonly board: Board;
  readonly line: readonly Square[];
  readonly turns: readonly (readonly CatMove[])[];
  readonly last: readonly CatMove[];
  readonly meeting: Square;
}

export function storyOf({ puzzle, line }: Composed): Story {
  const yard = yardOf(puzzle);
  let { cats } = puzzle;
  const turns = line.map((dog, turn) => {
    const moves = yard.moves(cats, dog, puzzle.rolls[turn] ?? []);
    cats = moves.map(({ to }) => to);
    return moves;
  });
  return { ...puzzle, board: new Board(puzzle.size), line, turns, last: turns.at(-1) ?? [], meeting: cats[0] ?? 0 };
}

const WIDE = new Board(4);

const kinds = (values: readonly unknown[]) => new Set(values).size;
const lastSigns = ({ rolls, line }: Story) => rolls[line.length - 1]?.map(signOf) ?? [];
const turnedOut = ({ turns, things }: Story) =>
  turns.flat().filter(({ from, reason }) => reason === 'startled' && things.boxes.includes(from));

/** A twist that can be told before any cat is dealt. */
export const SETTINGS: Readonly<Record<string, Plot['suits']>> = {
  // The dog never leaves the water.
  'ponds-9': ({ ponds }, line) => kinds(line) > 1 && line.every((dog) => ponds.includes(dog)),
  // They meet on a square that has water on every side.
  'ponds-10': ({ ponds }, _, meeting) =>
    WIDE.neighbours(meeting).every((next) => !WIDE.sharesSide(meeting, next) || ponds.includes(next)),
};

/** What the solutions of the chapters' other last levels must show. */
export const TWISTS: Readonly<Record<string, (story: Story) => boolean>> = {
  // The cats are cornered in the open.
  'fences-9': ({ board, meeting, last }) =>
    board.neighbours(meeting).length === 8 && last.some(({ reason }) => reason === 'fenced'),
  // A cat starts just over a fence from the meeting place, and has no jump.
  'fences-10': ({ cats, things, meeting, turns }) =>
    cats.some(
      (start, cat) =>
        things.fences.some((fence) => start !== meeting && fence.includes(start) && fence.includes(meeting)) &&
        turns.every((moves) => moves[cat]?.reason !== 'joined'),
    ),
  // Both boxes are emptied, and the cats meet in neither.
  'boxes-9': (story) =>
    kinds(turnedOut(story).map(({ from }) => from)) > 1 && !story.things.boxes.includes(story.meeting),
  // Boxes carry a cat along: one is turned out of a box and into the next.
  'boxes-10': (story) => turnedOut(story).some(({ to }) => story.things.boxes.includes(to)),
  // Flaps keep a cat where it is.
  'flaps-9': ({ turns }) => turns.flat().filter(({ from, to, via }) => via && from === to).length > 1,
  // Cats go through in both directions, and meet on neither flap.
  'flaps-10': ({ turns, things, meeting }) =>
    kinds(turns.flat().flatMap(({ via }) => via ?? [])) > 1 && !things.flaps.includes(meeting),
  // On the last turn, one roll brings contrary cats and plain ones together.
  'contrary-9': (story) => kinds(lastSigns(story)) === 1 && story.last.every(({ reason }) => reason !== 'startled'),
  // The plain cat is the one that differs.
  'contrary-10': ({ things, cats }) => things.contrary.length === cats.length - 1,
  // A box feeds a flap.
  'pairs-9': (story) => turnedOut(story).some(({ via }) => via),
  // The herd is nearly whole, and has to be broken up again.
  'pairs-10': ({ turns }) => {
    const groups = turns.map((moves) => kinds(moves.map(({ to }) => to)));
    return groups.some((count, turn) => count === 2 && (groups[turn + 1] ?? 0) > 2);
  },
  // No two cats meet before the last turn.
  'garden-9': ({ turns, cats }) => turns.every((moves) => kinds(moves.map(({ from }) => from)) === cats.length),
  // A cat starts on the meeting place, and has to spend the game away from it.
  'garden-10': ({ cats, meeting, turns }) =>
    cats.includes(meeting) && turns.slice(0, -1).every((moves) => moves[cats.indexOf(meeting)]?.to !== meeting),
};
