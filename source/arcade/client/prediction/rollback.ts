import type { Match } from '../../../kit/rules/match.js';
import { type Command, type Engine, isSeatCommand, PASS } from '../../../kit/rules/rules.js';

/**
 * A copy of a confirmed match's engine, played some steps further on a guess: one seat's commands are known, and
 * everyone else repeats their last. When the confirmed match shows a guess to be wrong, the copy is made again.
 */
export class Rollback {
  private engine: Engine<unknown>;
  /** The commands of each step that the copy has played and the confirmed match has not. */
  private guesses: Command[][] = [];
  private confirmedSteps: number;
  private isWrong = false;

  constructor(
    private readonly confirmed: Match,
    private readonly seat: number,
  ) {
    this.engine = confirmed.copyEngine();
    this.confirmedSteps = confirmed.store.getState().steps;
  }

  get steps(): number {
    return this.confirmedSteps + this.guesses.length;
  }

  /** How many of the steps are guesses. */
  get ahead(): number {
    return this.guesses.length;
  }

  /** Whether the guess is that the match has ended. */
  get isOver(): boolean {
    return this.engine.outcome !== null;
  }

  snapshot(): unknown {
    return this.engine.snapshot();
  }

  /** Checks the guesses against the steps that the confirmed match has played since the last call. */
  check(): void {
    const { seats } = this.confirmed.game;
    const log = this.confirmed.logFrom(this.confirmedSteps);
    const checked = this.guesses.splice(0, log.length / seats).flat();
    this.isWrong ||= log.some((command, at) => command !== checked[at]);
    this.confirmedSteps += log.length / seats;
  }

  /** Plays the guessed steps again from the confirmed match, if a guess was wrong. Answers whether it did. */
  correct(): boolean {
    if (!this.isWrong) return false;
    const own = this.guesses.map((commands) => commands[this.seat] ?? PASS);
    this.engine = this.confirmed.copyEngine();
    this.guesses = [];
    this.isWrong = false;
    for (const command of own) this.step(command);
    return true;
  }

  step(own: Command): void {
    const { confirmed, engine } = this;
    const last = this.confirmedSteps > 0 ? confirmed.logFrom(this.confirmedSteps - 1) : [];
    const commands = Array.from({ length: confirmed.game.seats }, (_, seat) => {
      const command = seat === this.seat ? own : (last[seat] ?? PASS);
      return isSeatCommand(confirmed.game, command) || !engine.accepts(command, seat) ? PASS : command;
    });
    this.guesses.push(commands);
    if (!engine.outcome) engine.step(commands);
  }
}
