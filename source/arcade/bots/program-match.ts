import type { BotApi } from '../../kit/game/bot-api.js';
import type { Clock } from '../../kit/rules/clock.js';
import { isPlainObject } from '../../kit/rules/data/plain-object.js';
import { Match, type MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Bot, Command, SeatResult, Strength } from '../../kit/rules/rules.js';
import type { Runner } from '../../kit/rules/runner.js';
import { Seating } from '../../kit/rules/seating.js';
import { finish } from '../../kit/rules/work.js';
import type { GameOutcome } from './game-outcome.js';

interface MatchPlan {
  readonly mode: BotApi;
  readonly seed: string;
  readonly setup: unknown;
  /** A name for each seat that a program takes. Built-in bots take the others. */
  readonly names: readonly string[];
  /** The seat of the first name, which the other names follow. It is 0 unless given. */
  readonly firstSeat?: number;
  readonly strength?: Strength;
}

/** A match that programs play, through its mode's published states and actions. It is marked, so that it never ranks. */
export class ProgramMatch {
  readonly mode: BotApi;
  readonly match: Match;
  readonly runner: Runner;
  /** The built-in bots that fill the field, by seat. */
  readonly bots: ReadonlyMap<number, Bot>;

  constructor({ mode, seed, setup, names, firstSeat = 0, strength }: MatchPlan, clock: Clock) {
    this.mode = mode;
    this.match = new Match(mode.game, seed, mode.game.deal ? finish(mode.game.deal(seed, setup)) : setup);
    this.match.noteAid('autopilot');
    const seating = new Seating(this.match, clock, { strength });
    this.runner = seating.runner;
    this.bots = seating.bots;
    for (const [at, name] of names.entries()) seating.join({ name, program: true }, firstSeat + at);
    seating.begin();
  }
}

/** Whether a program has nothing left to play. */
export function isOver(mode: BotApi, { store }: MatchView): boolean {
  const { outcome, snapshot } = store.getState();
  return outcome !== null || (mode.isStuck?.(snapshot) ?? false);
}

/** How a match ended for whoever sat in a seat last. Nobody wins one that is given up, but its points so far stand. */
export function outcomeOf({ game, store }: MatchView, seat: number): GameOutcome {
  const { outcome, snapshot } = store.getState();
  const results = outcome ? outcome.results : game.sharing && standings(game.sharing.scores(snapshot), game.sharing);
  if (!results)
    return { won: outcome?.won ?? false, score: outcome ? outcome.score : (game.scoreSoFar?.(snapshot) ?? null) };
  const own = results.filter((result) => result.seat === seat).sort((a, b) => b.since - a.since)[0];
  const seats = results.filter(({ left }) => !left).map(({ seat, place, score, won }) => ({ seat, place, score, won }));
  return { won: own?.won ?? false, score: own?.score ?? null, place: own?.place, seats };
}

/** The results of a shared match, if it were to end now. */
function standings(scores: readonly (number | null)[], { sides }: { readonly sides: string }) {
  return scores.flatMap((score, seat): Omit<SeatResult, 'sitter'>[] => {
    if (score === null) return [];
    const ahead = sides === 'crew' ? 0 : scores.filter((other) => other !== null && other > score).length;
    return [{ seat, since: 0, score, place: ahead + 1, won: false, left: false }];
  });
}

/** The command for an action that came from outside, or a `Refusal` that names what is wrong with it. */
export function parseCommand(mode: BotApi, action: unknown, snapshot: unknown, seat: number): Command {
  if (!isPlainObject(action)) throw new Refusal('an action must be an object');
  return mode.command(action, snapshot, seat);
}
