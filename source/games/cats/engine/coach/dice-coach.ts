import type { Work } from '../../../../kit/rules/work.js';
import type { Square } from '../board.js';
import { herded } from '../move-rule.js';
import type { CatsSnapshot, Position } from '../snapshot.js';
import type { Judge } from '../solver/judge.js';
import type { NextTurn } from '../solver/next-turn.js';
import { type Advice, type Basis, Coach, type Rating, type Review, type ReviewedTurn } from './advice.js';

/** Squares that differ by less than this many turns are equally good: the rest is rounding. */
const TIE_TURNS = 1e-9;
/** Pairs of a cat and a square for the dog that a review may weigh without a table: a few milliseconds' worth. */
const REVIEW_BUDGET = 60_000;

/** The coach of Classic and Clowder. */
export class DiceCoach extends Coach {
  constructor(
    private readonly next: NextTurn,
    private readonly walk: boolean,
    private readonly judge: Judge,
    private readonly basis: Basis,
  ) {
    super();
  }

  *advising({ cats, legal }: CatsSnapshot): Work<Advice> {
    const offsets = yield* this.offsets(cats, legal);
    const [least, most] = [Math.min(...offsets), Math.max(...offsets)];
    const movers = this.next.movers(cats);
    const ratings: Rating[] = [];
    for (const [index, square] of legal.entries()) {
      yield;
      const offset = offsets[index] ?? most;
      ratings.push({
        square,
        winNow: this.next.winChance(movers, square),
        expectedTurns: this.judge.base + offset,
        merit: offset - least < TIE_TURNS ? 1 : (most - offset) / (most - least),
      });
    }
    return { basis: this.basis, ratings, best: ratings.find(({ merit }) => merit === 1) ?? null, retreat: 0 };
  }

  *reviewing(snapshot: CatsSnapshot): Work<Review> {
    const affordable = Math.ceil(REVIEW_BUDGET / (this.next.board.last * snapshot.cats.length));
    const history = this.basis.kind === 'exact' ? snapshot.history : snapshot.history.slice(-affordable);
    const turns: ReviewedTurn[] = [];
    for (const [index, past] of history.entries()) {
      const { legal, offsets, least } = yield* this.weigh(past);
      const lost = (offsets[legal.indexOf(past.choice)] ?? least) - least;
      const turn = snapshot.turn - history.length + index + 1;
      const { choice } = past;
      if (lost < TIE_TURNS) turns.push({ turn, choice, best: choice, turnsLost: 0 });
      else turns.push({ turn, choice, best: legal[offsets.indexOf(least)] ?? choice, turnsLost: lost });
    }
    const lostByChoice = turns.reduce((sum, { turnsLost }) => sum + turnsLost, 0);
    const [before, after] = [yield* this.offsetOf(history[0] ?? snapshot), yield* this.offsetOf(snapshot)];
    const lostByLuck = turns.length + (after - before) - lostByChoice;
    return { basis: this.basis, turns, expectedTurns: this.judge.base + before, lostByChoice, lostByLuck };
  }

  /** The turns still expected with best play, less the judge's base. */
  private *offsetOf(position: Position): Work<number> {
    return herded(position.cats) ? -this.judge.base : (yield* this.weigh(position)).least;
  }

  private *weigh({ cats, dog }: Position) {
    const legal = this.next.board.reach(dog, this.walk);
    const offsets = yield* this.offsets(cats, legal);
    return { legal, offsets, least: Math.min(...offsets) };
  }

  private *offsets(cats: readonly Square[], dogs: readonly Square[]): Work<number[]> {
    const offsets: number[] = [];
    for (const dog of dogs) {
      yield;
      offsets.push(...this.judge.offsets(cats, [dog]));
    }
    return offsets;
  }
}
