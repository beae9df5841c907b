import { type Cancel, type Clock, throwLater } from './clock.js';
import type { Match, MatchView } from './match.js';
import { Refusal } from './refusal.js';
import { type Bot, type Command, PASS, ticksPerSecond } from './rules.js';
import { startTicker } from './ticker.js';

/**
 * Where a seat's commands come from. A live source, such as the keys, answers at once. A lockstep one answers with a
 * promise, and the match waits for it. Null means that there is no command, as at the end of a log.
 */
export type Source = (match: MatchView, seat: number) => Command | Promise<Command> | null;

export function botSource(bot: Bot): Source {
  return (match, seat) => (match.awaits(seat) ? bot.choose(match.store.getState().snapshot, seat) : PASS);
}

export function logSource(log: Uint8Array): Source {
  return ({ game, store }, seat) => log[store.getState().steps * game.seats + seat] ?? null;
}

/** A faster match plays several steps to a beat, and a slower one none on most beats. */
const BEATS_PER_SECOND = { least: 12, most: 60 };

/** Plays a match: the one place where a clock and the seats' commands become steps. */
export class Runner<Setup = unknown, Snapshot = unknown> {
  private readonly seats: { source: Source | null; readonly sent: Command[] }[];
  private stopTicker: Cancel | null = null;
  /** Whether turns are played as soon as their commands are there. */
  private eager = false;
  private waiting: Promise<boolean> | null = null;

  /** `fail` hears whatever stops a started match. By default that is thrown on the clock, as a timer's error is. */
  constructor(
    readonly match: Match<Setup, Snapshot>,
    private readonly clock: Clock,
    private readonly fail: (error: unknown) => void = (error) => throwLater(clock, error),
  ) {
    this.seats = Array.from({ length: match.game.seats }, () => ({ source: null, sent: [] }));
  }

  /** A seat with no source passes in a game of ticks. In a game of turns, the match waits for it to `send`. */
  setSource(seat: number, source: Source | null): void {
    const place = this.seats[seat];
    if (place) place.source = source;
    if (this.eager) this.playTurns();
  }

  /**
   * A command that comes as an event. It takes the place of the seat's source on its next free tick; in a game of turns
   * it is played at once, if the rules allow it. Answers with the number of steps that come before it.
   */
  send(seat: number, command: Command): number {
    const { steps } = this.match.store.getState();
    if (this.match.game.pace.by === 'tick') return steps + (this.seats[seat]?.sent.push(command) ?? 1) - 1;
    this.match.play(...this.seats.map((_, each) => (each === seat ? command : PASS)));
    if (this.eager) this.playTurns();
    return steps;
  }

  /** Plays a step if every seat has a command, and answers whether it did. An illegal command is a `Refusal`. */
  step(): boolean | Promise<boolean> {
    if (this.waiting) return this.waiting;
    const { steps, outcome } = this.match.store.getState();
    if (outcome) return false;
    const answers: ReturnType<Source>[] = [];
    let areAllIn = true;
    for (const { sent, source } of this.seats) {
      const answer = sent.length > 0 ? (sent.shift() ?? PASS) : this.ask(source, answers.length);
      areAllIn &&= typeof answer === 'number';
      answers.push(answer);
    }
    if (areAllIn) return this.play(answers as Command[]);
    if (answers.includes(null)) return false;
    this.waiting = Promise.all(answers)
      .finally(() => {
        this.waiting = null;
      })
      // Someone may have left meanwhile, and the answers are then to a position that is gone.
      .then((commands) => this.match.store.getState().steps === steps && this.play(commands as Command[]));
    return this.waiting;
  }

  /** Plays on by itself: at the game's own pace, or at so many steps a second. */
  start(perSecond = ticksPerSecond(this.match.game)): void {
    this.stop();
    this.eager = perSecond === 0;
    if (this.eager) this.playTurns();
    else this.stopTicker = this.beat(perSecond);
  }

  stop(): void {
    this.stopTicker?.();
    this.stopTicker = null;
    this.eager = false;
  }

  private ask(source: Source | null, seat: number): ReturnType<Source> {
    if (source) return source(this.match, seat);
    return this.match.game.pace.by === 'turn' && this.match.awaits(seat) ? null : PASS;
  }

  private play(commands: Command[]): true {
    if (this.match.play(...commands)) return true;
    throw new Refusal(`the command at step ${this.match.store.getState().steps + 1} is against the rules`);
  }

  private beat(perSecond: number): Cancel {
    const beats = Math.max(BEATS_PER_SECOND.least, Math.min(BEATS_PER_SECOND.most, perSecond));
    let owed = 0;
    return startTicker(this.clock, beats, () => {
      // One at a time, so that a view hears of every explosion.
      for (owed += perSecond / beats; owed >= 1; owed--) if (this.stopTicker) this.advance();
      if (this.match.store.getState().outcome) this.stop();
    });
  }

  private playTurns(): void {
    while (this.eager && this.advance());
  }

  /** Answers whether a step was played just now. */
  private advance(): boolean {
    if (this.waiting) return false;
    try {
      const played = this.step();
      if (typeof played === 'boolean') return played;
      played.then(() => this.playTurns(), this.halt);
    } catch (error) {
      this.halt(error);
    }
    return false;
  }

  private readonly halt = (error: unknown): void => {
    this.stop();
    this.fail(error);
  };
}
