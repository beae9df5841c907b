import { finish, type Work } from '../../../../kit/rules/work.js';
import type { Square } from '../board.js';
import type { CatsSnapshot } from '../snapshot.js';

/** `what` completes the sentence "The coach is estimating …". */
export type Basis = { readonly kind: 'exact' } | { readonly kind: 'estimating'; readonly what: string };

export interface Rating {
  readonly square: Square;
  /** The chance to win on this turn. It is exact in every setup. */
  readonly winNow: number;
  /** This turn counted, with best play after it. Null in a puzzle when no win was found that way. */
  readonly expectedTurns: number | null;
  /** For shading: 1 for the best square and any that tie with it, down to 0 for the worst. */
  readonly merit: number;
}

export interface Advice {
  readonly basis: Basis;
  /** One for each legal square, in order. */
  readonly ratings: readonly Rating[];
  /** Null once the game is won, or when no way to win a puzzle was found. */
  readonly best: Rating | null;
  /** From a puzzle's dead end, the turns to undo to reach a position that is known to be winnable. Otherwise 0. */
  readonly retreat: number;
  /** In a puzzle, the shortest way to win, if one was found. It starts with `best`. */
  readonly line?: readonly Square[];
}

export interface ReviewedTurn {
  /** From 1. */
  readonly turn: number;
  readonly choice: Square;
  /** The choice itself, if no square was better. */
  readonly best: Square;
  readonly turnsLost: number;
}

/** Once a game is won, `turns.length = expectedTurns + lostByChoice + lostByLuck`. */
export interface Review {
  readonly basis: Basis;
  /** Oldest first. Of a long game, only the latest. */
  readonly turns: readonly ReviewedTurn[];
  /** What best play expected before the first of those turns. */
  readonly expectedTurns: number;
  /** Skill: never below 0. */
  readonly lostByChoice: number;
  /** Below 0 when the dice were kind. A puzzle has no luck. */
  readonly lostByLuck: number;
}

/** It thinks as `Work`, for those who share a thread, and answers outright for those who do not. */
export abstract class Coach {
  abstract advising(snapshot: CatsSnapshot): Work<Advice>;
  abstract reviewing(snapshot: CatsSnapshot): Work<Review>;

  advise(snapshot: CatsSnapshot): Advice {
    return finish(this.advising(snapshot));
  }

  review(snapshot: CatsSnapshot): Review {
    return finish(this.reviewing(snapshot));
  }
}
