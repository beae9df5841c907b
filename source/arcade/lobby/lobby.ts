import type { Cancel } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { pickLetters } from '../../kit/rules/seed.js';
import { Directory } from './directory.js';
import { type Exhibit, type HomeServer, makeId, serverOf } from './home-server.js';
import type { Change } from './lobby-session.js';
import { LocalLobbySession, type SessionServices, type VisitorOptions } from './local-session.js';
import { botProof, pickCode } from './room/code.js';
import type { HearRoom, RoomLink, RoomVisitor } from './room/messages.js';
import { Room, type RoomServices } from './room/room.js';
import type { RoomPlan } from './room/round.js';
import { RoomFinder } from './room-finder.js';

const SERVER_ID_LENGTH = 10;

export type LobbyOptions = Omit<RoomServices, 'offer' | 'list' | 'heardAt'> &
  Pick<SessionServices, 'invite' | 'hasRelay'>;

const always =
  (match: MatchView | null): Exhibit =>
  (hear) => {
    hear(match);
    return () => {};
  };

/** Who is on one server and at what, and its rooms. It is all that players' apps have in common. */
export class Lobby implements HomeServer {
  /** New at each start, so that nothing of an earlier run can be mistaken for this one's. */
  readonly server: string;
  readonly directory: Directory;
  /** The other servers that can be reached, by their ids. */
  readonly peers = new Map<string, HomeServer>();
  private readonly visitors = new Set<LocalLobbySession>();
  private readonly matches = new Map<string, Exhibit>();
  private readonly rooms = new Map<string, Room>();
  private readonly services: SessionServices;
  private serial = 0;

  constructor(private readonly options: LobbyOptions) {
    this.server = pickLetters(options.random, SERVER_ID_LENGTH);
    this.directory = new Directory(options.clock);
    this.services = {
      clock: options.clock,
      directory: this.directory,
      roomFinder: new RoomFinder(this.directory, (plan) => this.open(plan), options.clock),
      invite: options.invite,
      hasRelay: options.hasRelay,
      homeServerOf: (id) => (this.owns(id) ? this : this.peers.get(serverOf(id))),
      exhibit: (follow) => {
        const id = this.nextId();
        this.matches.set(id, follow);
        return { id, withdraw: () => this.matches.delete(id) };
      },
      offer: (match) => this.services.exhibit(always(match)),
    };
  }

  get roomsHere(): number {
    return this.rooms.size;
  }

  get heardAt(): number {
    return this.options.clock.now();
  }

  /** Whether a room on any server has a place for these proofs, or for a bot of theirs. */
  holdsSeat(proofs: readonly string[]): boolean {
    const isTheirs = (held: string) => proofs.some((proof) => held === proof || held.startsWith(botProof(proof, '')));
    return this.directory.rooms.all().some(({ held }) => held.some(isTheirs));
  }

  owns(id: string): boolean {
    return serverOf(id) === this.server;
  }

  arrive(options: VisitorOptions): LocalLobbySession {
    const visitor: LocalLobbySession = new LocalLobbySession(this.nextId(), options, this.services, () =>
      this.visitors.delete(visitor),
    );
    this.visitors.add(visitor);
    return visitor;
  }

  /** For every terminal of this server at which a player sits. */
  change(player: string, change: Change): void {
    for (const visitor of this.visitors) if (visitor.options.player === player) visitor.change(change);
  }

  follow(match: string, hear: (match: MatchView | null) => void): Cancel {
    return (this.matches.get(match) ?? always(null))(hear);
  }

  join(id: string, who: RoomVisitor, hear: HearRoom): RoomLink {
    const room = this.rooms.get(id);
    if (!room) hear({ type: 'out', why: 'closed' });
    return room?.join(who, hear) ?? (() => {});
  }

  /** Closes every room. Rounds that are still going are recorded as cut short. */
  close(): void {
    for (const room of this.rooms.values()) room.close('stopped');
  }

  private nextId(): string {
    return makeId(this.server, ++this.serial);
  }

  private open(plan: RoomPlan): string {
    const id = this.nextId();
    const taken = new Set(this.directory.rooms.all().map(({ code }) => code));
    let code = pickCode(this.options.random);
    while (taken.has(code)) code = pickCode(this.options.random);
    const list: RoomServices['list'] = (entry) => {
      if (!entry) this.rooms.delete(id);
      this.directory.rooms.put(id, entry);
    };
    const heardAt = (visitor: string) => (this.services.homeServerOf(visitor) ?? this).heardAt;
    this.rooms.set(id, new Room(id, code, plan, { ...this.options, offer: this.services.offer, list, heardAt }));
    return id;
  }
}
