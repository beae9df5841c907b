import { counted } from '../../../../../kit/rules/text/wording.js';
import { Board, type Square } from '../../board.js';
import { herded } from '../../move-rule.js';
import { CAT_COUNTS } from '../../setup.js';
import { MAX_TURNS, type Puzzle } from '../puzzle.js';
import { MAX_THINGS } from '../things.js';

/** The parts of a puzzle of which there may be several. */
export type Part = 'cats' | 'fences' | 'ponds' | 'boxes' | 'flaps';

interface Flaw {
  /** Which one is to blame, unless it is the puzzle as a whole. */
  readonly at?: readonly [part: Part, index: number];
  readonly message: string;
}

const NOUNS = { ponds: 'pond', boxes: 'box', flaps: 'flap' } as const;

/** Whatever keeps a puzzle from being played, whether it came from a file or from a code. */
export function flawsOf({ size, cats, rolls, things }: Puzzle): Flaw[] {
  const board = new Board(size);
  const flaws: Flaw[] = [];
  const blame = (part: Part, index: number, message: string | false | undefined) => {
    if (message) flaws.push({ at: [part, index], message });
  };
  const off = (square: Square) =>
    (square < 1 || square > board.last) &&
    `there is no square ${square} on ${size}×${size}, which has 1 to ${board.last}`;
  const excess = (index: number, most: number, part: Part) => index === most && `a puzzle has at most ${most} ${part}`;

  const { least, most } = CAT_COUNTS.puzzle;
  for (const [index, square] of cats.entries()) {
    const wet = things.ponds.includes(square) && `no cat can start in the pond on ${square}`;
    blame('cats', index, excess(index, most, 'cats') || off(square) || wet);
  }
  for (const [index, [low, high]] of things.fences.entries()) {
    const apart =
      !board.sharesSide(low, high) && `a fence runs between squares that share a side; ${low} and ${high} do not`;
    const again = things.fences.findIndex(([a, b]) => a === low && b === high) < index && 'that fence is there already';
    blame('fences', index, excess(index, MAX_THINGS, 'fences') || off(low) || off(high) || apart || again);
  }
  const taken = new Map<Square, string>();
  for (const part of ['ponds', 'boxes', 'flaps'] as const) {
    for (const [index, square] of things[part].entries()) {
      const clash = taken.has(square) && `square ${square} has a ${taken.get(square)} already`;
      blame(part, index, excess(index, part === 'flaps' ? 2 : MAX_THINGS, part) || off(square) || clash);
      taken.set(square, NOUNS[part]);
    }
  }
  blame('flaps', 0, things.flaps.length === 1 && 'a flap needs another to lead to, as in "flaps 1 9"');
  blame('cats', 0, rolls.length > MAX_TURNS && `a cat has at most ${MAX_TURNS} rolls`);
  if (cats.length < least) {
    flaws.push({ message: `found ${counted(cats.length, 'cat')}; write ${least} or more, as in "cat 7 rolls 1 4 6"` });
  } else if (herded(cats)) flaws.push({ message: `it is won already: every cat starts on ${cats[0]}` });
  return flaws;
}
