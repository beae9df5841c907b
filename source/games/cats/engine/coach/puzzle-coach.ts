import type { Square } from '../board.js';
import { herded } from '../move-rule.js';
import type { Finding, Search } from '../puzzle/search.js';
import type { CatsSnapshot } from '../snapshot.js';
import type { Advice, Basis, Coach, Rating, Review, ReviewedTurn } from './advice.js';

/** Dog moves that the search for the best line may try. Three turns on 9×9, the largest puzzle, take up to 538,083. */
const BEST_LINE_BUDGET = 540_000;
/** Dog moves shared between the other squares, for their shading; or at a dead end, between the earlier turns. */
const OTHER_SQUARES_BUDGET = 200_000;

const CUT_SHORT: Basis = { kind: 'estimating', what: 'which squares can still win: some lines are too many to search' };

export class PuzzleCoach implements Coach {
  constructor(private readonly search: Search) {}

  advise(snapshot: CatsSnapshot): Advice {
    const { cats, legal } = snapshot;
    const rolls = legal.length > 0 ? (snapshot.puzzle?.rolls ?? []) : [];
    const [now = [], ...later] = rolls;
    const shortest = this.search.shortest(snapshot, rolls, BEST_LINE_BUDGET);
    const onward = (dog: Square): Finding => {
      if (shortest.kind !== 'solved') return shortest;
      if (dog === shortest.line[0] || this.search.wins(cats, dog, now)) return shortest;
      const position = { cats: this.search.after(cats, dog, now), dog };
      const found = this.search.shortest(position, later, OTHER_SQUARES_BUDGET / legal.length);
      return found.kind === 'solved' ? { ...found, line: [dog, ...found.line] } : found;
    };
    const findings = legal.map((square) => ({ square, found: onward(square) }));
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
      retreat: shortest.kind === 'solved' || herded(cats) ? 0 : this.retreat(snapshot),
    };
  }

  /** The start needs no search: every puzzle is dealt with a solution. */
  private retreat({ history, puzzle }: CatsSnapshot): number {
    const rolls = puzzle ? [...puzzle.spent, ...puzzle.rolls] : [];
    const limit = this.search.tried + OTHER_SQUARES_BUDGET;
    const winnable = history.findLastIndex(
      (past, turn) =>
        turn === 0 || this.search.shortest(past, rolls.slice(turn), limit - this.search.tried).kind === 'solved',
    );
    return history.length - Math.max(0, winnable);
  }

  /** Works back from the end, where the player's own line bounds each search. */
  review({ cats, history, puzzle }: CatsSnapshot): Review {
    const findings: Finding[] = [];
    const turns: ReviewedTurn[] = [];
    // With no win to measure from, no turn can be blamed.
    const played = herded(cats) ? history : [];
    let needed = 0;
    for (const [index, past] of [...played.entries()].reverse()) {
      const found = this.search.shortest(past, puzzle?.spent.slice(index, index + needed) ?? [], BEST_LINE_BUDGET);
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
