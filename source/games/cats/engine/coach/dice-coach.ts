import { herded } from '../move-rule.js';
import type { CatsSnapshot, Position } from '../snapshot.js';
import type { Judge } from '../solver/judge.js';
import type { NextTurn } from '../solver/next-turn.js';
import type { Advice, Basis, Coach, Review } from './advice.js';

/** Squares that differ by less than this many turns are equally good: the rest is rounding. */
const TIE_TURNS = 1e-9;
/** Pairs of a cat and a square for the dog that a review may weigh without a table: a few milliseconds' worth. */
const REVIEW_BUDGET = 60_000;

/** The coach of Classic and Clowder. */
export class DiceCoach implements Coach {
  constructor(
    private readonly next: NextTurn,
    private readonly walk: boolean,
    private readonly judge: Judge,
    private readonly basis: Basis,
  ) {}

  advise({ cats, legal }: CatsSnapshot): Advice {
    const offsets = this.judge.offsets(cats, legal);
    const [least, most] = [Math.min(...offsets), Math.max(...offsets)];
    const movers = this.next.movers(cats);
    const ratings = legal.map((square, index) => {
      const offset = offsets[index] ?? most;
      return {
        square,
        winNow: this.next.winChance(movers, square),
        expectedTurns: this.judge.base + offset,
        merit: offset - least < TIE_TURNS ? 1 : (most - offset) / (most - least),
      };
    });
    return { basis: this.basis, ratings, best: ratings.find(({ merit }) => merit === 1) ?? null, retreat: 0 };
  }

  review(snapshot: CatsSnapshot): Review {
    const affordable = Math.ceil(REVIEW_BUDGET / (this.next.board.last * snapshot.cats.length));
    const history = this.basis.kind === 'exact' ? snapshot.history : snapshot.history.slice(-affordable);
    const turns = history.map((past, index) => {
      const { legal, offsets, least } = this.weigh(past);
      const lost = (offsets[legal.indexOf(past.choice)] ?? least) - least;
      const turn = snapshot.turn - history.length + index + 1;
      if (lost < TIE_TURNS) return { turn, choice: past.choice, best: past.choice, turnsLost: 0 };
      return { turn, choice: past.choice, best: legal[offsets.indexOf(least)] ?? past.choice, turnsLost: lost };
    });
    const lostByChoice = turns.reduce((sum, { turnsLost }) => sum + turnsLost, 0);
    const [before, after] = [this.offsetOf(history[0] ?? snapshot), this.offsetOf(snapshot)];
    const lostByLuck = turns.length + (after - before) - lostByChoice;
    return { basis: this.basis, turns, expectedTurns: this.judge.base + before, lostByChoice, lostByLuck };
  }

  /** The turns still expected with best play, less the judge's base. */
  private offsetOf(position: Position): number {
    return herded(position.cats) ? -this.judge.base : this.weigh(position).least;
  }

  private weigh({ cats, dog }: Position) {
    const legal = this.next.board.reach(dog, this.walk);
    const offsets = this.judge.offsets(cats, legal);
    return { legal, offsets, least: Math.min(...offsets) };
  }
}
