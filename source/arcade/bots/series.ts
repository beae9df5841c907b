import type { BotApi, MoveJudge } from '../../kit/game/bot-api.js';
import type { Clock } from '../../kit/rules/clock.js';
import { type Command, type Strength, ticksPerSecond } from '../../kit/rules/rules.js';
import type { Source } from '../../kit/rules/runner.js';
import type { Entrant } from './entrant.js';
import { ProgramMatch } from './program-match.js';

export interface GameResult {
  readonly seed: string;
  readonly won: boolean;
  readonly score: number | null;
  readonly steps: number;
  /** In a shared mode. */
  readonly place?: number;
  /** Against perfect play, where that is known. */
  readonly turnsLost?: number;
  /** Set on a game that reached the limit of steps. */
  readonly cutOff?: true;
}

export interface SeriesOptions {
  readonly mode: BotApi;
  readonly setup: unknown;
  readonly strength?: Strength;
  readonly judge: MoveJudge | null;
  readonly mostSteps: number;
  readonly clock: Clock;
  readonly stop: AbortSignal;
}

/** Hooks for a match that someone is looking at, or wants to keep. */
export interface Onlooker {
  /** Awaited before each step. */
  pace?(played: ProgramMatch): Promise<void>;
  done?(played: ProgramMatch): Promise<void> | void;
}

/** Played between turns of the event loop, so that a signal is heard even when nobody is awaited. */
const STEPS_AT_ONCE = 2000;

/** An hour of a game of ticks. Ten cats take millions of turns, and a bot that only dodges never ends. */
export function usualMostSteps({ game }: BotApi): number {
  return Math.round(3600 * ticksPerSecond(game)) || 20_000;
}

/**
 * Who meets whom on one seed: everyone at once if there are seats enough, and else every pair, or each alone. The seats
 * go round from one seed to the next.
 */
export function tablesOf<Who>(entrants: readonly Who[], seats: number, round: number): Who[][] {
  const turned = (table: readonly Who[]) => [
    ...table.slice(round % table.length),
    ...table.slice(0, round % table.length),
  ];
  if (entrants.length <= seats) return [turned(entrants)];
  if (seats === 1) return entrants.map((entrant) => [entrant]);
  return entrants.flatMap((first, at) => entrants.slice(at + 1).map((second) => turned([first, second])));
}

/** Plays one game to its end, and answers with each seat's result. Null if it was stopped first. */
export async function playGame(
  table: readonly Entrant[],
  seed: string,
  options: SeriesOptions,
  onlooker: Onlooker = {},
) {
  const { mode, setup, strength, judge, mostSteps, clock, stop } = options;
  const played = new ProgramMatch({ mode, seed, setup, strength, names: table.map(({ name }) => name) }, clock);
  let turnsLost = 0;
  const judged = (source: Source, { turnsLost: weigh }: MoveJudge): Source => {
    return async (match, seat) => {
      const command: Command = (await source(match, seat)) ?? 0;
      turnsLost += weigh(match.store.getState().snapshot, command);
      return command;
    };
  };
  for (const [seat, entrant] of table.entries()) {
    const source = entrant.sit(played, seat);
    played.runner.setSource(seat, judge ? judged(source, judge) : source);
  }

  try {
    while (!played.isOver && played.steps < mostSteps) {
      if (onlooker.pace) await onlooker.pace(played);
      else if (played.steps % STEPS_AT_ONCE === 0) await new Promise(setImmediate);
      if (stop.aborted) return null;
      const stepped = played.runner.step();
      if (stepped !== true) await stepped;
    }
    for (const [seat, entrant] of table.entries()) entrant.rise?.(played, seat);
  } finally {
    // The game in which a bot failed is the one that its author most wants to see.
    await onlooker.done?.(played);
  }

  return table.map((_, seat): GameResult => {
    const { won, score, place } = played.outcomeOf(seat);
    const more = { ...(judge && { turnsLost }), ...(!played.isOver && { cutOff: true as const }) };
    return { seed, won, score, steps: played.steps, place, ...more };
  });
}
