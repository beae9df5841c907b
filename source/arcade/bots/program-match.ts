import type { BotApi } from '../../kit/game/bot-api.js';
import type { Clock } from '../../kit/rules/clock.js';
import { Match } from '../../kit/rules/match.js';
import { isPlainObject } from '../../kit/rules/plain-object.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Command, Outcome, SeatResult, Strength } from '../../kit/rules/rules.js';
import type { Runner } from '../../kit/rules/runner.js';
import { Seating } from '../../kit/rules/seating.js';
import { finish } from '../../kit/rules/work.js';
import type { GameOutcome } from './api.js';

export interface Entry {
  readonly mode: BotApi;
  readonly seed: string;
  readonly setup: unknown;
  /** A name for each seat that a program takes, from the first. Built-in bots take the others. */
  readonly names: readonly string[];
  readonly strength?: Strength;
}

const LOST: Outcome = { won: false, score: null };

/** A match that programs play, through its mode's published states and actions. It is marked, so that it never ranks. */
export class ProgramMatch {
  readonly mode: BotApi;
  readonly match: Match;
  readonly runner: Runner;

  constructor({ mode, seed, setup, names, strength }: Entry, clock: Clock) {
    this.mode = mode;
    this.match = new Match(mode.game, seed, mode.game.deal ? finish(mode.game.deal(seed, setup)) : setup);
    this.match.noteAid('autopilot');
    const seating = new Seating(this.match, clock, { strength });
    this.runner = seating.runner;
    for (const name of names) seating.join({ name, program: true });
    seating.begin();
  }

  get steps(): number {
    return this.match.store.getState().steps;
  }

  get isOver(): boolean {
    const { outcome, snapshot } = this.match.store.getState();
    return outcome !== null || (this.mode.isStuck?.(snapshot) ?? false);
  }

  /** A game that is given up before its end is lost, with no score. */
  outcomeOf(seat: number): GameOutcome {
    return outcomeOf(this.match.store.getState().outcome ?? LOST, seat);
  }
}

/** How a match ended for whoever sat in a seat last. */
export function outcomeOf({ won, score, results }: Outcome, seat: number): GameOutcome {
  if (!results) return { won, score };
  const brief = ({ seat, place, score, won }: SeatResult) => ({ seat, place, score, won });
  const own = results.filter((result) => result.seat === seat).sort((a, b) => b.since - a.since)[0];
  const seats = results.filter(({ left }) => !left).map(brief);
  return { won: own?.won ?? false, score: own?.score ?? null, place: own?.place, seats };
}

/** The command for an action that came from outside, or a `Refusal` that names what is wrong with it. */
export function commandOf(mode: BotApi, action: unknown, snapshot: unknown, seat: number): Command {
  if (!isPlainObject(action)) throw new Refusal('an action must be an object');
  return mode.command(action, snapshot, seat);
}
