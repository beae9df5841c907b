import { createStore } from 'zustand/vanilla';
import type { MatchState, MatchView } from '../../kit/rules/match.js';
import { findRules } from '../../kit/rules/replay/replay.js';
import type { Rules } from '../../kit/rules/rules.js';
import { type Follower, Replica, type ReplicaServices } from '../lobby/relay/replica.js';
import type { Heard, ToClient } from '../protocol/to-client.js';
import { Playout } from './playout.js';

export type MatchNews = Heard<'match' | 'steps' | 'notes' | 'missing' | 'position'>;

export function isMatchNews(message: ToClient): message is MatchNews {
  return ['steps', 'position', 'notes', 'match', 'missing'].includes(message.type);
}

const NO_LOG = new Uint8Array();

const stateOf = ({ snapshot, steps, outcome, aids, players }: Heard<'position'>): MatchState<unknown> => ({
  snapshot,
  steps,
  outcome,
  aids,
  players,
});

/** A match that comes as states. It has no log, and no seed until it is over. */
class Positions implements MatchView {
  readonly game: Rules;
  readonly setup: unknown;
  readonly store;
  readonly log = NO_LOG;

  constructor(
    private latest: Heard<'position'>,
    games: readonly Rules[],
  ) {
    this.game = findRules(latest, games);
    this.setup = this.game.parseSetup(latest.setup);
    this.store = createStore(() => stateOf(latest));
  }

  get seed(): string {
    return this.latest.seed;
  }

  logFrom(): Uint8Array {
    return NO_LOG;
  }

  awaits(seat: number): boolean {
    return this.latest.awaited.includes(seat);
  }

  show(position: Heard<'position'>): void {
    this.latest = position;
    this.store.setState(stateOf(position), true);
  }
}

/** A match that the server sends. `hear` is given it once it has caught up, and null if it stops coming. */
export class FarMatch {
  private readonly replica: Replica;
  private readonly playout: Playout;
  private positions: Positions | null = null;

  constructor(
    private readonly services: ReplicaServices,
    private readonly hear: Follower,
  ) {
    this.replica = new Replica(services);
    this.replica.followers.add(hear);
    this.playout = new Playout(this.replica, services.clock);
  }

  /** Whether steps are played at the game's own pace, to be watched, or as soon as they come. */
  setPaced(isPaced: boolean): void {
    this.playout.setPaced(isPaced);
  }

  receive(news: MatchNews): void {
    if (news.type === 'match' || news.type === 'missing') this.playout.flush();
    if (news.type === 'match') this.replica.start(news);
    else if (news.type === 'missing') this.replica.end();
    else if (news.type !== 'position') this.playout.add(news);
    else if (this.positions) this.positions.show(news);
    else {
      this.positions = new Positions(news, this.services.games);
      this.hear(this.positions);
    }
  }

  close(): void {
    this.replica.followers.clear();
    this.playout.flush();
    this.replica.end();
  }
}
