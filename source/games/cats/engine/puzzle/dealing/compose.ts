import type { Random } from '../../../../../kit/rules/random.js';
import type { Work } from '../../../../../kit/rules/work.js';
import { Board, type Square } from '../../board.js';
import { ROLLS } from '../../move-rule.js';
import { needs, type Puzzle, solve } from '../puzzle.js';
import type { Brief, Fence, Idea, Things } from '../things.js';
import { complete, SPARE_TURNS } from './throw.js';

export interface Composed {
  readonly puzzle: Puzzle;
  readonly line: readonly Square[];
}

/** Deals until a puzzle has the brief's par and one shortest solution, which needs every idea in it. */
export function* compose(random: Random, brief: Brief): Work<Composed> {
  const { size, walk, par, ideas } = brief;
  const board = new Board(size);
  for (;;) {
    yield;
    const things = scatter(random, board, brief);
    const dry = board.squares.filter((square) => !things.ponds.includes(square));
    const herd = drawn(random, dry, brief.cats).map((start) => ({ start, rolls: [] }));
    const dealt = complete(herd, random, { cats: brief.cats, par, faces: ROLLS });
    if (!dealt) continue;
    const puzzle = { size, walk, things, ...dealt };
    const found = yield* solve({ ...puzzle, rolls: puzzle.rolls.slice(0, -SPARE_TURNS) });
    if (found.kind !== 'solved' || found.line.length < par || found.ways > 1) continue;
    if (ideas.every((idea) => needs(puzzle, found.line, idea))) return { puzzle, line: found.line };
  }
}

/** The brief's things, each in a place of its own. */
export function scatter(random: Random, board: Board, { ideas, cats }: Pick<Brief, 'ideas' | 'cats'>): Things {
  const count = (idea: Idea) => ideas.filter((each) => each === idea).length;
  const squares = drawn(random, board.squares, count('ponds') + count('boxes') + 2 * count('flaps'));
  const edges = board.squares.flatMap((square) =>
    board
      .neighbours(square)
      .filter((other) => other > square && board.sharesSide(square, other))
      .map((other): Fence => [square, other]),
  );
  return {
    fences: drawn(random, edges, count('fences')),
    ponds: squares.splice(0, count('ponds')),
    boxes: squares.splice(0, count('boxes')),
    flaps: squares,
    contrary: drawn(random, [...Array(cats).keys()], count('contrary')),
  };
}

/** So many different items. */
function drawn<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)).flat();
}
