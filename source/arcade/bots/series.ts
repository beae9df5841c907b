import type { BotApi, MoveJudge } from '../../kit/game/bot-api.js';
import type { Clock } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { type Command, PASS, type Strength, ticksPerSecond } from '../../kit/rules/rules.js';
import type { Entrant } from './entrant.js';
import { isOver, outcomeOf, ProgramMatch } from './program-match.js';

/** How one game went for one entrant. */
export interface GameResult {
  readonly seed: string;
  readonly won: boolean;
  readonly score: number | null;
  readonly steps: number;
  readonly seat?: number;
  /** The other entrants in the game, by seat. */
  readonly rivals?: readonly string[];
  /** In a shared mode. */
  readonly place?: number;
  /** Against perfect play, where that is known. */
  readonly turnsLost?: number;
  /** Set on a game that reached the limit of steps. */
  readonly cutOff?: true;
  /** Why the entrant forfeited. */
  readonly fault?: string;
}

export interface SeriesOptions {
  readonly mode: BotApi;
  readonly setup: unknown;
  readonly strength?: Strength;
  /** The seat of a table's first entrant. */
  readonly firstSeat?: number;
  readonly judge: MoveJudge | null;
  readonly mostSteps: number;
  readonly clock: Clock;
  readonly stop: AbortSignal;
}

/** Hooks for a match that someone is looking at, or wants to keep. */
export interface MatchHooks {
  begin?(match: MatchView): Promise<void>;
  /** Awaited when the answers for a step are in, before it is played. */
  pace?(match: MatchView): Promise<void>;
  done?(match: MatchView): void;
}

/** Played between turns of the event loop, so that a signal is heard even when nobody is awaited. */
const STEPS_AT_ONCE = 2000;

/** The default limit: an hour of ticks, or 20,000 turns. Without one, a bot that never loses would never stop. */
export function usualMostSteps({ game }: BotApi): number {
  return Math.round(3600 * ticksPerSecond(game)) || 20_000;
}

/**
 * Plays one game to its end, and answers with each entrant's result, or with null if it was stopped first. An entrant
 * that commits a fault gives up its seat, and the others play on.
 */
export async function playGame(
  table: readonly Entrant[],
  seed: string,
  options: SeriesOptions,
  hooks: MatchHooks = {},
): Promise<GameResult[] | null> {
  const { mode, setup, strength, firstSeat = 0, judge, mostSteps, clock, stop } = options;
  const names = table.map(({ name }) => name);
  const { match, runner } = new ProgramMatch({ mode, seed, setup, strength, names, firstSeat }, clock);
  const now = () => match.store.getState();
  await hooks.begin?.(match);
  if (stop.aborted) return null;
  const entrantSeats = table.map((entrant, at) => entrant.sit(mode, match, firstSeat + at));
  const faults = new Map<number, string>();
  const unasked = new Set(table.keys());
  let turnsLost = 0;

  /** Null once the entrant has forfeited a game that cannot be left. */
  async function askEntrant(at: number, shown: MatchView = match): Promise<Command | null> {
    if (faults.has(at) || !shown.awaits(firstSeat + at)) return PASS;
    unasked.delete(at);
    try {
      const command = (await entrantSeats[at]?.choose(shown)) ?? PASS;
      turnsLost += judge?.turnsLost(now().snapshot, command) ?? 0;
      return command;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      faults.set(at, `At step ${now().steps} of seed ${seed}, ${names[at]} ${thrown.message}.`);
      return mode.game.sharing?.leave ?? null;
    }
  }

  while (!isOver(mode, match) && now().steps < mostSteps && faults.size < table.length && !stop.aborted) {
    const commands = await Promise.all(table.map((_, at) => askEntrant(at)));
    if (hooks.pace) await hooks.pace(match);
    else if (now().steps % STEPS_AT_ONCE === 0) await new Promise(setImmediate);
    if (stop.aborted || commands.includes(null)) break;
    for (const [at, command] of commands.entries()) runner.setSource(firstSeat + at, () => command);
    await runner.step();
  }
  // A rival who forfeits the opening move must not hand a win to a bot that is just as broken. So that bot first answers
  // a built-in player's opening, in a match that is thrown away.
  for (const at of faults.size > 0 && !stop.aborted ? unasked : []) {
    const trial = new ProgramMatch({ mode, seed, setup, names: [''], firstSeat: firstSeat + at }, clock);
    await trial.runner.step();
    await askEntrant(at, trial.match);
  }
  // The game in which a bot failed is the one that its author most wants to see.
  hooks.done?.(match);
  if (stop.aborted && (faults.size > 0 || !isOver(mode, match))) return null;

  return table.map((_, at): GameResult => {
    const [seat, fault] = [firstSeat + at, faults.get(at)];
    const facts = { steps: now().steps, seat, rivals: names.toSpliced(at, 1) };
    const { won, score, place, seats } = outcomeOf(match, seat);
    const forfeited = won ? table.length : (place ?? (seats && seats.length + 1));
    if (fault) return { seed, won: false, score: null, ...facts, place: forfeited, fault };
    entrantSeats[at]?.end?.();
    return {
      seed,
      won,
      score,
      ...facts,
      place,
      ...(judge && { turnsLost }),
      ...(!isOver(mode, match) && { cutOff: true }),
    };
  });
}
