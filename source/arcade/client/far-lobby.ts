import type { Cancel } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Replay } from '../../kit/rules/replay/replay.js';
import type { KeptMatch } from '../app/venue.js';
import { byLiveliness, type Crowd, type ListedVisitor, type RoomListing } from '../lobby/crowd.js';
import { extendInvitation, type Invitation } from '../lobby/invitation.js';
import type { LobbySession, OwnChange } from '../lobby/lobby-session.js';
import type { Follower, ReplicaServices } from '../lobby/relay/replica.js';
import type { RoomChoice } from '../lobby/room-finder.js';
import type { RoomSeat } from '../lobby/room-seat.js';
import type { Heard, ToClient, Welcome } from '../protocol/to-client.js';
import { FarMatch, isMatchNews } from './far-match.js';
import { FarRoom } from './far-room.js';
import type { Link } from './link.js';
import { LiveGame } from './live-game.js';
import type { Upload } from './upload.js';

const NOBODY: Crowd = { size: 0, people: [], rooms: [], audiences: new Map() };

/** The server's lobby, from a client. While the link is down it is empty, and afterwards it is told everything again. */
export class FarLobby implements LobbySession {
  crowd = NOBODY;
  matchId: string | undefined;
  private welcome: Welcome | null = null;
  private readonly people = new Map<string, ListedVisitor>();
  private readonly rooms = new Map<string, RoomListing>();
  private readonly listeners = new Set<() => void>();
  private readonly followed = new Map<string, FarMatch>();
  private own: OwnChange = {};
  private sought: string | null = null;
  private live: LiveGame | null = null;
  private stand: Cancel | null = null;
  private seat: RoomSeat | null = null;
  private serial = 0;

  constructor(
    private readonly link: Link,
    private readonly services: ReplicaServices,
    private readonly pageUrl?: string,
  ) {
    link.listen((message) => this.hear(message));
    link.store.subscribe((state) => (state.is === 'up' ? this.arrive(state.welcome) : this.lose()));
  }

  get id(): string {
    return this.welcome?.id ?? '';
  }

  get isOffline(): boolean {
    const state = this.link.store.getState();
    return state.is === 'down' && state.why?.next !== 'wake';
  }

  get hasPlayed(): boolean {
    return this.live !== null || this.seat !== null;
  }

  get wayBack(): string | null {
    return this.seat?.wayBack ?? null;
  }

  get keptRoom(): RoomChoice | null {
    const id = this.seat ? null : this.welcome?.keptRoom;
    return id ? { id } : null;
  }

  /** A guest's proof of their latest seat. */
  get seatCode(): string | undefined {
    return this.seat?.store.getState().room?.seatCode ?? undefined;
  }

  subscribe(listener: () => void): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  invitationTo(words: readonly string[]): Invitation {
    const menu = this.welcome?.invitation ?? { line: '' };
    return extendInvitation({ ...menu, link: this.pageUrl ?? menu.link }, words);
  }

  invite(code: string): Invitation {
    return this.invitationTo(['join', code]);
  }

  async find(idOrCode: string): Promise<string> {
    this.sought = idOrCode;
    const answer = await this.link.ask({ type: 'find', id: idOrCode });
    const found = String(answer?.value ?? 'The server cannot be reached.');
    if (this.people.has(found) || this.rooms.has(found)) return found;
    this.sought = null;
    throw new Refusal(found);
  }

  change(change: OwnChange): void {
    this.own = { ...this.own, ...change };
    this.link.send({ type: 'change', ...change });
  }

  sit(match: MatchView, kept?: KeptMatch): Cancel {
    this.stand?.();
    this.live?.replace();
    const live = new LiveGame(match, kept, this.link, this.services.clock);
    const stand = () => {
      if (this.stand !== stand) return;
      this.stand = null;
      this.own = { ...this.own, paused: false };
      live.stand();
    };
    this.live = live;
    this.stand = stand;
    return stand;
  }

  /** The tape on which the server has this replay's log already, if there is one. */
  uploadOf(replay: Replay): Upload | null {
    return this.live?.uploadOf(replay) ?? null;
  }

  follow(match: string, hear: Follower): Cancel {
    const serial = ++this.serial;
    const far = new FarMatch(this.services, hear);
    this.followed.set(String(serial), far);
    this.link.send({ type: 'follow', serial, match });
    return () => {
      far.close();
      if (this.followed.delete(String(serial))) this.link.send({ type: 'unfollow', serial });
    };
  }

  enter(wish: RoomChoice, bot?: string): RoomSeat {
    this.seat?.end('leave');
    this.seat = new FarRoom(wish, bot, { ...this.services, link: this.link, nextSerial: () => ++this.serial }).seat;
    return this.seat;
  }

  /** The app is closing without the player having left, so any seat is kept for a while. */
  drop(): void {
    this.seat?.end('away');
  }

  private hear(message: ToClient): void {
    if (isMatchNews(message)) this.followed.get(message.match)?.receive(message);
    else if (message.type === 'crowd') this.update(message);
    else if (message.type === 'audience') {
      const { match, size } = message;
      this.matchId = match ?? undefined;
      if (this.stand) this.live?.setWatched(size > 0);
      if (match) this.publish({ ...this.crowd, audiences: new Map(this.crowd.audiences).set(match, size) });
    }
  }

  private update({ size, people, rooms, gone, audiences }: Heard<'crowd'>): void {
    for (const person of people) this.people.set(person.id, person);
    for (const room of rooms) this.rooms.set(room.id, room);
    for (const id of gone) for (const known of [this.people, this.rooms]) known.delete(id);
    this.publish({
      size,
      people: [...this.people.values()],
      rooms: [...this.rooms.values()].sort(byLiveliness),
      audiences: new Map(audiences),
    });
  }

  private publish(crowd: Crowd): void {
    this.crowd = crowd;
    for (const listener of this.listeners) listener();
  }

  private arrive(welcome: Welcome): void {
    const isBack = this.welcome !== null;
    this.welcome = welcome;
    if (isBack) this.link.send({ type: 'change', ...this.own });
    if (this.sought) this.find(this.sought).catch(() => {});
  }

  private lose(): void {
    const followed = [...this.followed.values()];
    for (const known of [this.people, this.rooms, this.followed]) known.clear();
    this.matchId = undefined;
    for (const far of followed) far.receive({ type: 'missing', match: '' });
    this.publish(NOBODY);
  }
}
