import type { Game, Outcome } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { playThrough } from '../../core/replay/play-through.js';
import { matchAtStart, type Replay } from '../../core/replay/replay.js';
import { printable } from '../../core/text/printable.js';

const LONGEST_DETAIL = 24;

export interface Finished {
  readonly match: Match;
  readonly outcome: Outcome;
  readonly detail: string;
}

/** What a replay's commands really give. It throws nothing but a `Refusal`. */
export async function playAgain(replay: Replay, games: readonly Game[], mostWork?: number): Promise<Finished> {
  try {
    const match = matchAtStart(replay, games);
    await playThrough(match, replay, { mostWork });
    const { outcome } = match.store.getState();
    if (!outcome) throw new Refusal('a game that is not over has no result');
    return { match, outcome, detail: printable(outcome.detail ?? '', LONGEST_DETAIL) };
  } catch (thrown) {
    // Even a bug in an engine is the trouble of this one game, and not of the database.
    throw new Refusal(messageOf(thrown));
  }
}
