import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { throwLater } from '../../../kit/rules/clock.js';
import type { Match, MatchView } from '../../../kit/rules/match.js';
import { matchAtStart, type Replay } from '../../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../../kit/rules/replay/seek-in-slices.js';
import { logSource, Runner } from '../../../kit/rules/runner.js';

/** Whether a replay is of the very game that a match is. */
export function isRunOf(replay: Replay, { game, seed, setup }: MatchView): boolean {
  if (replay.game !== game.id || replay.rules !== game.rules || replay.seed !== seed) return false;
  return game.ranking.table(game.parseSetup(replay.setup)) === game.ranking.table(setup);
}

/** A replay's match, stepped beside the player's. It has no clock of its own, so it pauses when that does. */
export class GhostRun {
  readonly match: Match;

  constructor(
    private readonly replay: Replay,
    private readonly beside: MatchView,
    private readonly clock: Clock,
  ) {
    this.match = matchAtStart(replay, [beside.game]);
  }

  /** Catches up with a game that is under way, and then keeps step. Returns the way to stop. */
  follow(): Cancel {
    const { match, replay, beside, clock } = this;
    const runner = new Runner(match, clock);
    runner.setSource(0, logSource(replay.log));
    const goal = () => Math.min(replay.steps, beside.store.getState().steps);
    const keepStep = () => {
      while (match.store.getState().steps < goal() && runner.step());
    };
    let unsubscribe: Cancel | undefined;
    const cancel = seekInSlices(match, replay, goal(), clock, {
      arrived() {
        keepStep();
        unsubscribe = beside.store.subscribe(keepStep);
      },
      failed: (error) => throwLater(clock, error),
    });
    return () => {
      cancel();
      unsubscribe?.();
    };
  }
}
