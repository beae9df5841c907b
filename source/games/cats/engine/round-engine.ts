import type { Command, Engine, Outcome } from '../../../kit/rules/rules.js';
import { DiceEngine } from './dice-engine.js';
import type { CatsSetup } from './setup.js';
import type { CatsSnapshot, RoundSnapshot } from './snapshot.js';
import { clowderTable } from './solver/table.js';

export const DEALS_IN_A_ROUND = 9;

/** Nine deals of Clowder. A move costs what it adds to the turns expected with best play, so the dice cost nothing. */
export class RoundEngine implements Engine<CatsSnapshot> {
  outcome: Outcome | null = null;
  private deal: DiceEngine;
  private round: RoundSnapshot = { costs: [0], moves: 0, bestMoves: 0, verdict: null, finished: null };

  constructor(
    private readonly seed: string,
    private readonly setup: CatsSetup,
  ) {
    this.deal = this.dealOf(1);
  }

  accepts(command: Command): boolean {
    return this.deal.accepts(command);
  }

  step([choice = 0]: readonly Command[]): void {
    const verdict = this.weigh(choice);
    const { moves, bestMoves } = this.round;
    const costs = this.round.costs.with(-1, (this.round.costs.at(-1) ?? 0) + verdict.cost);
    this.round = {
      costs,
      moves: moves + 1,
      bestMoves: bestMoves + Number(verdict.cost === 0),
      verdict,
      finished: null,
    };
    this.deal.step([choice]);
    if (!this.deal.outcome) return;
    if (costs.length === DEALS_IN_A_ROUND) {
      this.outcome = { won: true, score: costs.reduce((sum, cost) => sum + cost) };
      return;
    }
    const { cats, dog, moves: last, turn } = this.deal.snapshot();
    this.round = { ...this.round, costs: [...costs, 0], finished: { cats, dog, moves: last, turn } };
    this.deal = this.dealOf(costs.length + 1);
  }

  snapshot(): CatsSnapshot {
    return { ...this.deal.snapshot(), round: this.round };
  }

  private weigh(choice: number): NonNullable<RoundSnapshot['verdict']> {
    const { cats, legal } = this.deal.snapshot();
    const offsets = clowderTable(this.setup.walk).offsets(cats, legal);
    const least = Math.min(...offsets);
    const cost = Math.round(((offsets[legal.indexOf(choice)] ?? least) - least) * 100);
    return { choice, cost, best: cost === 0 ? choice : (legal[offsets.indexOf(least)] ?? choice) };
  }

  /** Each deal has dice of its own, so that a seed gives everyone the same nine, however they play. */
  private dealOf(number: number): DiceEngine {
    return new DiceEngine('clowder', `${this.seed}/${number}`, this.setup);
  }
}
