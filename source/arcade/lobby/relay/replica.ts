import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { parseBase64 } from '../../../kit/rules/data/base64.js';
import type { Match, MatchState, MatchView } from '../../../kit/rules/match.js';
import { findRules, matchAtStart } from '../../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../../kit/rules/replay/seek-in-slices.js';
import type { Rules } from '../../../kit/rules/rules.js';
import type { MessageOf } from './messages.js';

/** So many steps that come at once are played one by one, so that a view shows all that happens in them. */
export const MAX_STEPS_SHOWN = 12;

export type Follower = (match: MatchView | null) => void;
type Update = MessageOf<'steps' | 'notes'>;

export interface ReplicaServices {
  readonly games: readonly Rules[];
  readonly clock: Clock;
  /** Hears that a match could not be played here as its owner played it. */
  refuse(error: unknown): void;
}

/** A match of another server, or of a client's own server, played again here from its commands. All who follow it on this server share the one. */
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
      const log = parseBase64(text);
      const replay = { ...head, log, steps: Math.floor(log.length / findRules(head, games).seats), outcome: null };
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
      else catchUpNotes(match, update);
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

/** Gives a match the aids and the players that its original has now. */
export function catchUpNotes(match: Match, { aids, players }: Pick<MatchState<unknown>, 'aids' | 'players'>): void {
  for (const aid of aids) match.noteAid(aid);
  if (players !== match.store.getState().players) match.notePlayers(players);
}

function play(match: Match, { from, log }: MessageOf<'steps'>): void {
  const { steps } = match.store.getState();
  if (from !== steps) throw new Error(`step ${from} of ${match.game.id} came after step ${steps}`);
  const [commands, { id, seats }] = [parseBase64(log), match.game];
  const atOnce = commands.length > MAX_STEPS_SHOWN * seats ? commands.length : seats;
  for (let at = 0; at < commands.length; at += atOnce) {
    if (!match.playAll(commands.subarray(at, at + atOnce))) throw new Error(`a command of ${id} is against the rules`);
  }
}
