import type { Work } from '../../../../kit/rules/work.js';
import type { Square } from '../board.js';
import { herded } from '../move-rule.js';
import { SEARCH_BUDGET, yardOf } from '../puzzle/puzzle.js';
import { type Finding, Search } from '../puzzle/search.js';
import { NO_THINGS } from '../puzzle/things.js';
import type { CatsSnapshot } from '../snapshot.js';
import { type Advice, type Basis, Coach, type Rating, type Review, type ReviewedTurn } from './advice.js';

/** Dog moves shared between the other squares, for their shading; or at a dead end, between the earlier turns. */
const OTHER_SQUARES_BUDGET = 200_000;

const CUT_SHORT: Basis = { kind: 'estimating', what: 'which squares can still win: some lines are too many to search' };

export class PuzzleCoach extends Coach {
  constructor(private readonly walk: boolean) {
    super();
  }

  *advising(snapshot: CatsSnapshot): Work<Advice> {
    const { cats, legal } = snapshot;
    const search = this.searchOf(snapshot);
    const rolls = legal.length > 0 ? (snapshot.puzzle?.rolls ?? []) : [];
    const [now = [], ...later] = rolls;
    const shortest = yield* search.shortest(snapshot, rolls, SEARCH_BUDGET);
    function* onward(dog: Square): Work<Finding> {
      if (shortest.kind !== 'solved' || dog === shortest.line[0] || search.wins(cats, dog, now)) return shortest;
      const position = { cats: search.after(cats, dog, now), dog };
      const found = yield* search.shortest(position, later, OTHER_SQUARES_BUDGET / legal.length);
      return found.kind === 'solved' ? { ...found, line: [dog, ...found.line] } : found;
    }
    const findings: { square: Square; found: Finding }[] = [];
    for (const square of legal) findings.push({ square, found: yield* onward(square) });
    const ratings = findings.map(({ square, found }): Rating => {
      if (found.kind !== 'solved' || shortest.kind !== 'solved')
        return { square, winNow: 0, expectedTurns: null, merit: 0 };
      const turns = found.line.length;
      return {
        square,
        winNow: turns === 1 ? 1 : 0,
        expectedTurns: turns,
        merit: 1 / (1 + turns - shortest.line.length),
      };
    });
    return {
      basis: basisOf(findings.map(({ found }) => found)),
      ratings,
      best: ratings.find(({ merit }) => merit === 1) ?? null,
      retreat: shortest.kind === 'solved' || herded(cats) ? 0 : yield* this.retreat(search, snapshot),
      ...(shortest.kind === 'solved' && { line: shortest.line }),
    };
  }

  /** The start needs no search: every puzzle is dealt with a solution. */
  private *retreat(search: Search, { history, puzzle }: CatsSnapshot): Work<number> {
    const rolls = puzzle ? [...puzzle.spent, ...puzzle.rolls] : [];
    const limit = search.tried + OTHER_SQUARES_BUDGET;
    for (const [turn, past] of [...history.entries()].slice(1).reverse()) {
      const { kind } = yield* search.shortest(past, rolls.slice(turn), limit - search.tried);
      if (kind === 'solved') return history.length - turn;
    }
    return history.length;
  }

  private searchOf({ size, puzzle }: CatsSnapshot): Search {
    return new Search(yardOf({ size, things: puzzle?.things ?? NO_THINGS }), this.walk);
  }

  /** Works back from the end, where the player's own line bounds each search. */
  *reviewing(snapshot: CatsSnapshot): Work<Review> {
    const { cats, history, puzzle } = snapshot;
    const search = this.searchOf(snapshot);
    const findings: Finding[] = [];
    const turns: ReviewedTurn[] = [];
    // With no win to measure from, no turn can be blamed.
    const played = herded(cats) ? history : [];
    let needed = 0;
    for (const [index, past] of [...played.entries()].reverse()) {
      const found = yield* search.shortest(past, puzzle?.spent.slice(index, index + needed) ?? [], SEARCH_BUDGET);
      const line = found.kind === 'solved' ? found.line : null;
      const length = line?.length ?? needed + 1;
      const best = line?.[0] ?? past.choice;
      turns.unshift({ turn: index + 1, choice: past.choice, best, turnsLost: needed + 1 - length });
      findings.push(found);
      needed = length;
    }
    return {
      basis: basisOf(findings),
      turns,
      expectedTurns: needed,
      lostByChoice: turns.length - needed,
      lostByLuck: 0,
    };
  }
}

function basisOf(findings: readonly Finding[]): Basis {
  return findings.some(({ kind }) => kind === 'unknown') ? CUT_SHORT : { kind: 'exact' };
}
