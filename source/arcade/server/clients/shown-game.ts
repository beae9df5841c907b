import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { Match } from '../../../kit/rules/match.js';
import { seek } from '../../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../../kit/rules/replay/seek-in-slices.js';
import type { Aid } from '../../../kit/rules/rules.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { LocalLobbySession } from '../../lobby/local-session.js';
import { playingOf } from '../../lobby/playing.js';
import { type Follower, MAX_STEPS_SHOWN } from '../../lobby/relay/replica.js';
import type { Said } from '../../protocol/to-server.js';
import type { Tape } from './tape.js';

/** One run of the tape's game, for as long as anyone follows it. */
interface Run {
  match: Match | null;
  isCaughtUp: boolean;
  cancel: Cancel | null;
}

/** A client's own game as the lobby shows it. The server steps it only while someone watches. */
export class ShownGame {
  private readonly followers = new Set<Follower>();
  private readonly offered;
  private aids: readonly Aid[] = [];
  private run: Run | null = null;

  constructor(
    private readonly tape: Tape,
    private readonly lobbySession: LocalLobbySession,
    private readonly clock: Clock,
    /** Hears that the log does not play. */
    private readonly fail: (error: unknown) => void,
  ) {
    this.offered = lobbySession.exhibit((hear) => this.follow(hear));
  }

  show(claim: Said<'sit'>): void {
    const { tape } = this;
    this.aids = claim.aids;
    this.lobbySession.change({ match: playingOf(this.offered.id, tape, { score: claim.score, steps: tape.steps }) });
    this.advance();
  }

  /** The tape has grown. */
  advance(): void {
    const { run } = this;
    // On the visit's clock, which charges the work to this client's share of the thread.
    if (run?.match) run.cancel ??= this.clock.after(0, () => this.catchUp(run));
  }

  close(): void {
    this.offered.withdraw();
    if (this.lobbySession.matchId === this.offered.id) this.lobbySession.change({ match: null, paused: false });
    this.stop();
  }

  private follow(hear: Follower): Cancel {
    this.followers.add(hear);
    if (!this.run) void this.start().catch(this.fail);
    else if (this.run.isCaughtUp) hear(this.run.match);
    return () => {
      this.followers.delete(hear);
      if (this.followers.size === 0) this.stop();
    };
  }

  private async start(): Promise<void> {
    const { game, seed, setup } = this.tape;
    const run: Run = { match: null, isCaughtUp: false, cancel: null };
    this.run = run;
    await new Promise<void>((resolve) => this.clock.after(0, resolve));
    const dealt = game.deal ? await inSlices(game.deal(seed, setup), this.clock) : setup;
    if (this.run !== run) return;
    run.match = new Match(game, seed, dealt);
    this.advance();
  }

  private stop(): void {
    this.run?.cancel?.();
    this.run = null;
  }

  private catchUp(run: Run): void {
    const { match } = run;
    if (!match) return;
    const replay = this.tape.replay();
    const at = () => match.store.getState().steps;
    const arrived = () => {
      run.cancel = null;
      if (!run.isCaughtUp) for (const hear of [...this.followers]) hear(match);
      run.isCaughtUp = true;
      if (at() < this.tape.steps) this.advance();
    };
    for (const aid of this.aids) match.noteAid(aid);
    if (replay.steps - at() > MAX_STEPS_SHOWN) {
      const cancel = seekInSlices(match, replay, replay.steps, this.clock, { arrived, failed: this.fail });
      if (at() < replay.steps) run.cancel = cancel;
      return;
    }
    try {
      while (at() < replay.steps) seek(match, replay, at() + 1);
    } catch (error) {
      return void this.fail(error);
    }
    arrived();
  }
}
