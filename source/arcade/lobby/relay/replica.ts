import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { Match, MatchView } from '../../../kit/rules/match.js';
import { gameOf, matchAtStart } from '../../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../../kit/rules/replay/seek-in-slices.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { type MessageOf, parseLog } from './messages.js';

export type Follower = (match: MatchView | null) => void;
type Update = MessageOf<'steps' | 'notes'>;

export interface ReplicaServices {
  readonly games: readonly Rules[];
  readonly clock: Clock;
  /** Hears that a match could not be played here as its owner played it. */
  refuse(error: unknown): void;
}

/** Another server's match, played again here from its commands. All who follow it on this server share the one. */
export class Replica {
  readonly followers = new Set<Follower>();
  /** Null until it has caught up. */
  match: Match | null = null;
  /** What has come while it catches up. Null before its start has. */
  private backlog: Update[] | null = null;
  private cancelSeek: Cancel | null = null;

  constructor(private readonly services: ReplicaServices) {}

  start({ log: text, ...head }: MessageOf<'match'>): void {
    const { games, clock } = this.services;
    this.stop();
    const backlog: Update[] = [];
    this.backlog = backlog;
    try {
      const log = parseLog(text);
      const replay = { ...head, log, steps: Math.floor(log.length / gameOf(head, games).seats), outcome: null };
      const match = matchAtStart(replay, games);
      const arrived = () => {
        this.match = match;
        for (const update of backlog.splice(0)) this.update(update);
        if (this.match) for (const follower of [...this.followers]) follower(match);
      };
      this.cancelSeek = seekInSlices(match, replay, replay.steps, clock, { arrived, failed: this.fail });
    } catch (error) {
      this.fail(error);
    }
  }

  update(update: Update): void {
    const { match } = this;
    try {
      if (!match) this.backlog?.push(update);
      else if (update.type === 'steps') play(match, update);
      else {
        for (const aid of update.aids) match.noteAid(aid);
        for (const player of update.players.slice(match.store.getState().players.length)) match.notePlayer(player);
      }
    } catch (error) {
      this.fail(error);
    }
  }

  /** There will be no more of it. */
  end(): void {
    this.stop();
    for (const follower of [...this.followers]) follower(null);
  }

  private stop(): void {
    this.cancelSeek?.();
    this.match = this.backlog = null;
  }

  private readonly fail = (error: unknown): void => {
    this.services.refuse(error);
    this.end();
  };
}

function play(match: Match, { from, log }: MessageOf<'steps'>): void {
  const { steps } = match.store.getState();
  if (from !== steps) throw new Error(`step ${from} of ${match.game.id} came after step ${steps}`);
  if (!match.playAll(parseLog(log))) throw new Error(`a command of ${match.game.id} is against the rules`);
}
