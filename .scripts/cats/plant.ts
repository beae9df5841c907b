import { Board, type Square } from '../../source/games/cats/engine/board.js';
import { ROLLS, type Roll } from '../../source/games/cats/engine/move-rule.js';
import { type Composed, scatter } from '../../source/games/cats/engine/puzzle/dealing/compose.js';
import { complete, type DealtCat } from '../../source/games/cats/engine/puzzle/dealing/throw.js';
import { needs, type Puzzle, winsBy } from '../../source/games/cats/engine/puzzle/puzzle.js';
import { Search } from '../../source/games/cats/engine/puzzle/search.js';
import type { Brief, Things } from '../../source/games/cats/engine/puzzle/things.js';
import { Yard } from '../../source/games/cats/engine/puzzle/things.js';
import type { Random } from '../../source/kit/rules/random.js';
import { Reasoner } from './reasoner.js';

/** A brief that also says how the puzzle ends, and how much it may ask a player to hold in mind. Its dog is free. */
export interface Plot extends Brief {
  /** The cats meet on one of these. */
  readonly meetings: readonly Square[];
  /** Whether a winning move may put the dog on a cat. */
  readonly mayPounce: boolean;
  /** The most cases that the `Reasoner` may have open at once. */
  readonly cases: number;
  /** The most lines that may make par. */
  readonly solutions: number;
  /** Which lines are worth a search for cats. */
  readonly suits?: (things: Things, line: readonly Square[], meeting: Square) => boolean;
  /** What else must be true of the puzzle and its line. */
  readonly shows?: (composed: Composed) => boolean;
}

/** One face for each thing that a roll can mean. */
const FACES: readonly Roll[] = [1, 4, 6];
const LINES_PER_YARD = 12;
/** A herd that gets within the limit on cases is worth many more swaps. */
const SWAPS = { usual: 40, promising: 500 };
/** What a fault counts for, against one case too many. */
const WEIGHTS = { dullness: 1000, stepUntaken: 20 };

/**
 * Deals puzzles round their solutions, in so many yards. It places the things, picks a line for the dog, and picks cats that
 * the line brings together. Then it swaps one cat at a time for another such, until the puzzle can be reasoned out.
 */
export function* planted(random: Random, plot: Plot, yards: number): Generator<Composed> {
  const board = new Board(plot.size);
  for (let yard = 0; yard < yards; yard++) {
    const things = scatter(random, board, plot);
    const search = new Search(new Yard(board, things), false);
    const reasoner = new Reasoner(search);
    for (let lines = 0; lines < LINES_PER_YARD; lines++) {
      const line = Array.from({ length: plot.par }, () => random.pick(board.squares));
      const meeting = random.pick(plot.meetings);
      const choices = plot.suits?.(things, line, meeting) !== false && catsLedBy(search, line, meeting, plot);
      for (const herd of choices ? faultless(reasoner, random, choices, plot) : []) {
        const dealt = complete(herd, random, { ...plot, faces: ROLLS });
        const puzzle = dealt && { size: plot.size, walk: false, things, ...dealt };
        if (!puzzle || plot.shows?.({ puzzle, line }) === false) continue;
        if (hasNoShortCut(search, puzzle, line, plot)) yield { puzzle, line };
      }
    }
  }
}

/** For each cat of the herd, every start and rolls with which the line brings it to the meeting place. */
function catsLedBy(search: Search, line: readonly Square[], meeting: Square, plot: Plot): DealtCat[][] | null {
  const { ponds, contrary } = search.yard.things;
  const ledAs = (cat: number): DealtCat[] => {
    const led: DealtCat[] = [];
    const follow = (start: Square, at: Square, rolls: readonly Roll[]): void => {
      const dog = line[rolls.length];
      if (dog === undefined) led.push({ start, rolls });
      else {
        const isLast = rolls.length === line.length - 1;
        for (const roll of isLast && at === dog && !plot.mayPounce ? [] : FACES) {
          const to = search.land(cat, at, dog, roll);
          if (!isLast || to === meeting) follow(start, to, [...rolls, roll]);
        }
      }
    };
    for (const start of search.board.squares) if (!ponds.includes(start)) follow(start, start, []);
    return led;
  };
  const herd = [...Array(plot.cats).keys()];
  const usual = ledAs(herd.find((cat) => !contrary.includes(cat)) ?? 0);
  if (usual.length < plot.cats) return null;
  const choices = herd.map((cat) => (contrary.includes(cat) ? ledAs(cat) : usual));
  return choices.every((cats) => cats.length > 0) ? choices : null;
}

/** Keeps each swap that makes the herd no worse, and gives every herd that has no fault. */
function* faultless(reasoner: Reasoner, random: Random, choices: readonly DealtCat[][], plot: Plot) {
  let herd = choices.map((cats) => random.pick(cats));
  let least = Infinity;
  for (let swap = 0; swap < (least < WEIGHTS.stepUntaken ? SWAPS.promising : SWAPS.usual); swap++) {
    const cat = swap % herd.length;
    const tried = herd.with(cat, random.pick(choices[cat] ?? []));
    const dull = WEIGHTS.dullness * dullness(tried);
    const faults = dull > least ? dull : dull + hardness(reasoner, tried, plot);
    if (faults <= least) [herd, least] = [tried, faults];
    if (faults === 0) yield herd;
  }
}

/** The cats should start apart, and each have rolls of its own. Jumps ask for little thought, so they should be few. */
function dullness(herd: readonly DealtCat[]): number {
  let [alike, jumps] = [0, 0];
  for (const [index, { start, rolls }] of herd.entries()) {
    const isLike = (other: DealtCat) =>
      other.start === start || other.rolls.every((roll, turn) => roll === rolls[turn]);
    if (herd.findIndex(isLike) < index) alike++;
    for (const roll of rolls) if (roll === 6) jumps++;
  }
  return alike + Math.max(0, jumps - (herd.length - 1));
}

/** By how many cases the reasoning is over its limit. The earlier the step at which it is, the worse. */
function hardness(reasoner: Reasoner, herd: readonly DealtCat[], { par, cases }: Plot): number {
  const rolls = Array.from({ length: par }, (_, turn) => herd.map((cat) => cat.rolls[turn] ?? 1));
  const open = reasoner.casesOpen(
    herd.map(({ start }) => start),
    rolls,
    cases,
  );
  const last = open.at(-1) ?? 0;
  return open.length === par ? last - 1 : WEIGHTS.stepUntaken * (par - open.length) + last;
}

/** The line needs every kind of thing, few others make par, none beats it, and no square played again and again wins. */
function hasNoShortCut(search: Search, puzzle: Puzzle, line: readonly Square[], plot: Plot): boolean {
  const { squares } = search.board;
  let solutions = 0;
  const needsAll = (win: readonly Square[]) => plot.ideas.every((idea) => needs(puzzle, win, idea));
  const isSound = (cats: readonly Square[], sofar: readonly Square[]): boolean =>
    squares.every((dog) => {
      const rolls = puzzle.rolls[sofar.length] ?? [];
      const isLast = sofar.length === plot.par - 1;
      if (!search.wins(cats, dog, rolls)) return isLast || isSound(search.after(cats, dog, rolls), [...sofar, dog]);
      const endsWell = isLast && (plot.mayPounce || !cats.includes(dog));
      return endsWell && ++solutions <= plot.solutions && needsAll([...sofar, dog]);
    });
  const again = (square: Square) => puzzle.rolls.map(() => square);
  return needsAll(line) && isSound(puzzle.cats, []) && !squares.some((square) => winsBy(puzzle, again(square)));
}
