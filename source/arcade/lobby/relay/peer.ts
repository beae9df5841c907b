import type { Cancel } from '../../../kit/rules/clock.js';
import type { HomeServer } from '../home-server.js';
import type { Lobby } from '../lobby.js';
import type { HearRoom, RoomLink, RoomVisitor, TellRoom } from '../room/messages.js';
import { feed } from './feed.js';
import type { MessageOf, RelayMessage } from './messages.js';
import { type Follower, Replica, type ReplicaServices } from './replica.js';

export interface PeerServices extends ReplicaServices {
  /** This server's own matches and rooms. */
  readonly here: Pick<Lobby, 'follow' | 'join'>;
  send(message: RelayMessage): void;
  /** A number that no link of this server has had, so that late news of an old one is never taken for a new one's. */
  nextLink(): number;
}

export type PeerMessage = Exclude<RelayMessage, MessageOf<'changes' | 'hello' | 'welcome' | 'bye'>>;

/** Another server. To our visitors it stands in for its matches and rooms, and to ours it stands in for its visitors. */
export class Peer implements HomeServer {
  /** Its matches that are followed here, and our visitors in its rooms. */
  private readonly replicas = new Map<string, Replica>();
  private readonly visitors = new Map<number, HearRoom>();
  /** Our matches that it follows, and its visitors in our rooms. */
  private readonly feeds = new Map<string, Cancel>();
  private readonly members = new Map<number, RoomLink>();

  constructor(
    private readonly services: PeerServices,
    public heardAt: number,
  ) {}

  follow(match: string, hear: Follower): Cancel {
    const known = this.replicas.get(match);
    const replica = known ?? new Replica(this.services);
    this.replicas.set(match, replica);
    replica.followers.add(hear);
    if (!known) this.services.send({ type: 'follow', match });
    if (replica.match) hear(replica.match);
    return () => {
      replica.followers.delete(hear);
      if (replica.followers.size > 0 || this.replicas.get(match) !== replica) return;
      replica.end();
      this.replicas.delete(match);
      this.services.send({ type: 'unfollow', match });
    };
  }

  join(room: string, who: RoomVisitor, hear: HearRoom): TellRoom {
    const link = this.services.nextLink();
    this.visitors.set(link, hear);
    this.services.send({ type: 'join', link, room, who });
    return (message) => {
      if (this.visitors.has(link)) this.services.send({ type: 'tell', link, message });
      if (message.type === 'leave') this.visitors.delete(link);
    };
  }

  receive(message: PeerMessage): void {
    switch (message.type) {
      case 'steps':
      case 'notes':
        this.replicas.get(message.match)?.update(message);
        break;
      case 'match':
        this.replicas.get(message.match)?.start(message);
        break;
      case 'missing':
        this.replicas.get(message.match)?.end();
        break;
      case 'follow':
      case 'unfollow':
        this.feeds.get(message.match)?.();
        this.feeds.delete(message.match);
        if (message.type === 'follow') this.startFeed(message.match);
        break;
      case 'join':
        this.admit(message);
        break;
      case 'tell':
        this.members.get(message.link)?.(message.message);
        if (message.message.type === 'leave') this.members.delete(message.link);
        break;
      case 'news':
        this.visitors.get(message.link)?.(message.news);
        if (message.news.type === 'out') this.visitors.delete(message.link);
    }
  }

  /** It is out of reach. Our rooms keep its visitors' seats, and they may return by any server. */
  lose(): void {
    const [replicas, visitors] = [[...this.replicas.values()], [...this.visitors.values()]];
    const [feeds, members] = [[...this.feeds.values()], [...this.members.values()]];
    for (const each of [this.replicas, this.visitors, this.feeds, this.members]) each.clear();
    for (const cancel of feeds) cancel();
    for (const tell of members) tell({ type: 'unreachable' });
    for (const hear of visitors) hear({ type: 'out', why: 'lost' });
    for (const replica of replicas) replica.end();
  }

  private startFeed(id: string): void {
    const { here, send } = this.services;
    let stopFeed: Cancel | undefined;
    const unfollow = here.follow(id, (match) => {
      if (match) stopFeed = feed(id, match, send);
      else send({ type: 'missing', match: id });
    });
    this.feeds.set(id, () => {
      unfollow();
      stopFeed?.();
    });
  }

  private admit({ link, room, who }: MessageOf<'join'>): void {
    // The room answers before `join` returns.
    this.members.set(link, () => {});
    const tell = this.services.here.join(room, who, (news) => {
      if (this.members.has(link)) this.services.send({ type: 'news', link, news });
      if (news.type === 'out') this.members.delete(link);
    });
    if (this.members.has(link)) this.members.set(link, tell);
  }
}
