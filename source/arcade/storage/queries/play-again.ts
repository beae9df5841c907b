import type { Match } from '../../../kit/rules/match.js';
import { messageOf, Refusal } from '../../../kit/rules/refusal.js';
import { playThrough } from '../../../kit/rules/replay/play-through.js';
import { matchAtStart, type Replay } from '../../../kit/rules/replay/replay.js';
import type { Outcome, Rules } from '../../../kit/rules/rules.js';
import { printable } from '../../../kit/rules/text/printable.js';

const MAX_DETAIL_LENGTH = 24;

export interface Finished {
  readonly match: Match;
  readonly outcome: Outcome;
  readonly detail: string;
}

/** What a replay's commands really give. It throws nothing but a `Refusal`. */
export async function playAgain(replay: Replay, games: readonly Rules[], mostWork?: number): Promise<Finished> {
  try {
    const match = matchAtStart(replay, games);
    await playThrough(match, replay, { mostWork });
    const { outcome } = match.store.getState();
    if (!outcome) throw new Refusal('a game that is not over has no result');
    return { match, outcome, detail: printable(outcome.detail ?? '', MAX_DETAIL_LENGTH) };
  } catch (thrown) {
    // Even a bug in an engine is the trouble of this one game, and not of the database.
    throw new Refusal(messageOf(thrown));
  }
}
