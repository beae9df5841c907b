import { Refusal } from '../../../kit/rules/refusal.js';
import { findRules, type Replay } from '../../../kit/rules/replay/replay.js';
import { MAX_REPLAY_COMMANDS } from '../../../kit/rules/replay/replay-file.js';
import type { Rules } from '../../../kit/rules/rules.js';
import type { Said } from '../../protocol/to-server.js';

/** In the units of `Rules.work`, for one step with no key held. The fullest level that a server offers is within it. */
const MAX_STEP_WORK = 2000;

/** A game on a client's device, as far as its log has been uploaded. It can only grow. Nothing in it is believed unplayed. */
export class Tape {
  readonly game: Rules;
  readonly seed: string;
  readonly setup: unknown;
  private commands = new Uint8Array(1024);
  private length = 0;

  /** Throws a `Refusal` for a game or a setup that does not exist. */
  constructor(start: Said<'tape'>, games: readonly Rules[]) {
    this.game = findRules(start, games);
    this.seed = start.seed;
    this.setup = this.game.parseSetup(start.setup);
    if ((this.game.work?.(this.setup, new Uint8Array(this.game.seats)) ?? 0) > MAX_STEP_WORK)
      throw new Refusal('the setup is larger than any that a server offers');
  }

  get steps(): number {
    return Math.floor(this.length / this.game.seats);
  }

  append(log: Uint8Array): void {
    const length = this.length + log.length;
    if (length > MAX_REPLAY_COMMANDS) throw new Refusal('the log is longer than a replay can be');
    if (length > this.commands.length) {
      const larger = new Uint8Array(Math.min(MAX_REPLAY_COMMANDS, length * 2));
      larger.set(this.commands);
      this.commands = larger;
    }
    this.commands.set(log, this.length);
    this.length = length;
  }

  /** The game after so many steps. Its log is a view of the tape's, which never changes behind its end. */
  replay(steps = this.steps): Replay {
    if (steps > this.steps) throw new Refusal(`step ${steps} has not been uploaded`);
    const { game, seed, setup } = this;
    const log = this.commands.subarray(0, steps * game.seats);
    return { game: game.id, rules: game.rules, seed, setup, aids: [], steps, outcome: null, log };
  }
}
