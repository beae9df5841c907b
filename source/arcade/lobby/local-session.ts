import type { Cancel, Clock } from '../../kit/rules/clock.js';
import { throwLater } from '../../kit/rules/clock.js';
import { guardedMatch } from '../../kit/rules/guarded-match.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { type Crowd, type ListedVisitor, privateListing } from './crowd.js';
import type { Directory } from './directory.js';
import type { Exhibit, HomeServer } from './home-server.js';
import type { Invitation } from './invitation.js';
import type { Change, LobbySession } from './lobby-session.js';
import { isSpoiler, playingOf, progressOf } from './playing.js';
import { botProof, seatProofs } from './room/code.js';
import { DISMISSALS } from './room/messages.js';
import type { RoundServices } from './room/round.js';
import { ROOM_MS } from './room/tuning.js';
import type { Asker, RoomChoice, RoomFinder } from './room-finder.js';
import { RoomSeat } from './room-seat.js';

const SCORE_EVERY_MS = 3000;

export interface VisitorOptions {
  /** Whose results these are. Null for a guest. */
  readonly player: string | null;
  /** As in `RoomVisitor`. */
  readonly proofs: readonly string[];
  /** The address, as the limits count it. */
  readonly network: string;
  /** The visit's own, on which all that it hears of others is dealt with. */
  readonly clock: Clock;
  /** An unlisted visitor appears only once they enter a room. */
  readonly isListed: boolean;
  /** Settles once their name has been given by `change`, or has been waited for long enough. */
  known(): Promise<unknown>;
  /** Hears of each match that the visitor is shown, until what it returns is called. */
  onWatch?(match: MatchView, id: string): Cancel;
}

export interface SessionServices extends Pick<RoundServices, 'offer' | 'clock'> {
  readonly directory: Directory;
  readonly roomFinder: RoomFinder;
  /** Whether there may be other servers. */
  readonly hasRelay?: boolean;
  /** Undefined while that server is out of reach. */
  homeServerOf(id: string): HomeServer | undefined;
  invite(code: string): Invitation;
  /** As `offer`, for a match that is played here only while it is followed. */
  exhibit(follow: Exhibit): ReturnType<RoundServices['offer']>;
}

/** A visitor's session, in the server's own process. */
export class LocalLobbySession implements LobbySession {
  private listing: ListedVisitor;
  private standing: 'unlisted' | 'listed' | 'gone';
  private seat: RoomSeat | null = null;
  /** The private room whose code the visitor has given so as to watch it, and the crowd with it added. */
  private unlocked: { readonly id: string; readonly code: string; from?: Crowd; crowd?: Crowd } | null = null;
  private droppedWhileWatched = false;

  constructor(
    readonly id: string,
    readonly options: VisitorOptions,
    private readonly services: SessionServices,
    private readonly onLeave: () => void,
  ) {
    const player = options.player ?? undefined;
    this.listing = { id, player, name: null, watchable: false, match: null, paused: false, watching: null };
    this.standing = options.isListed ? 'listed' : 'unlisted';
    this.change({});
  }

  get crowd(): Crowd {
    const { unlocked } = this;
    const { crowd, rooms, people } = this.services.directory;
    const entry = unlocked && rooms.get(unlocked.id);
    if (!unlocked || !entry) return crowd;
    if (unlocked.from !== crowd)
      unlocked.crowd = { ...crowd, rooms: [...crowd.rooms, privateListing(entry, people.all())] };
    unlocked.from = crowd;
    return unlocked.crowd ?? crowd;
  }

  get matchId(): string | undefined {
    return this.listing.match?.id;
  }

  get keptRoom(): RoomChoice | null {
    const [entry] = this.services.roomFinder.holding(this.options.proofs);
    return entry ? { id: entry.listing.id } : null;
  }

  get wayBack(): string | null {
    return this.seat?.wayBack ?? null;
  }

  subscribe(listener: () => void): Cancel {
    return this.services.directory.subscribe(listener);
  }

  async find(idOrCode: string): Promise<string> {
    const { people, rooms } = this.crowd;
    if ([...people, ...rooms].some(({ id }) => id === idOrCode)) return idOrCode;
    if (idOrCode.includes(':')) throw new Refusal('That game is over, or its player has left.');
    const { isPublic, code, listing } = this.services.roomFinder.withCode(idOrCode, this.asker([]));
    if (!isPublic) this.unlocked = { id: listing.id, code };
    return listing.id;
  }

  /** Whether this visitor may watch a match: that of a room in their `crowd`, or of a player who allows it. */
  maySee(id: string): boolean {
    const { people, rooms } = this.crowd;
    return rooms.some(({ match }) => match === id) || people.some((each) => each.match?.id === id && each.watchable);
  }

  exhibit(follow: Exhibit): ReturnType<RoundServices['offer']> {
    return this.services.exhibit(follow);
  }

  invite(code: string): Invitation {
    return this.services.invite(code);
  }

  change(change: Change): void {
    this.listing = { ...this.listing, ...change };
    if (this.standing === 'listed') this.services.directory.people.put(this.id, this.listing);
  }

  /** Shows the visitor at a match of their own, until what it returns is called. */
  sit(match: MatchView): Cancel {
    if (isSpoiler(match, this.options.clock)) return () => {};
    const { id, withdraw } = this.services.offer(match);
    let cancel: Cancel;
    const show = () => {
      this.change({ match: playingOf(id, match, progressOf(match)) });
      cancel = this.options.clock.after(SCORE_EVERY_MS, () => this.matchId === id && show());
    };
    show();
    return () => {
      cancel();
      withdraw();
      if (this.matchId === id) this.change({ match: null, paused: false });
    };
  }

  follow(id: string, hear: (match: MatchView | null) => void): Cancel {
    const { clock, onWatch } = this.options;
    let stopWatching: Cancel | undefined;
    const guarded = (match: MatchView | null) => {
      try {
        const view = match && guardedMatch(match, clock);
        stopWatching?.();
        stopWatching = view ? onWatch?.(view, id) : undefined;
        hear(view);
      } catch (error) {
        throwLater(clock, error);
      }
    };
    const owner = this.services.homeServerOf(id);
    if (!owner) guarded(null);
    const unfollow = owner?.follow(id, guarded);
    return () => {
      stopWatching?.();
      unfollow?.();
    };
  }

  /** Whether this player is at that match, from any terminal on any server. */
  isOwn(id: string): boolean {
    return this.crowd.people.some(({ match, player }) => match?.id === id && player === this.options.player);
  }

  enter(choice: RoomChoice, bot?: string): RoomSeat {
    const { unlocked } = this;
    const wish = 'id' in choice && choice.id === unlocked?.id ? { code: unlocked.code } : choice;
    const { player, clock } = this.options;
    const own = this.options.proofs.map((proof) => (bot === undefined ? proof : botProof(proof, bot)));
    const proofs = 'code' in wish ? [...own, ...seatProofs(wish.code)] : own;
    const who = () => ({
      id: this.id,
      player,
      proofs,
      // A guest cannot be banned, and so shows others no name of their own choosing.
      name: (player !== null && bot) || this.listing.name || 'Anonymous',
      isBot: bot !== undefined,
    });
    this.seat?.giveUp();
    if (this.standing === 'unlisted') this.standing = 'listed';
    this.seat = new RoomSeat({
      clock,
      known: this.options.known(),
      isFlexible: 'plan' in wish,
      find: (tried) => this.findRoom(wish, proofs, tried),
      join: (room, hear) => this.services.homeServerOf(room)?.join(room, who(), hear) ?? null,
      follow: (id, hear) => this.follow(id, hear),
      show: (stay) => {
        const { round, room } = stay ?? {};
        this.change({
          match: round && room ? playingOf(round.id, round.match, progressOf(round.match), room.isPublic) : null,
          status: room && !room.isPublic ? 'in a private room' : undefined,
        });
      },
    });
    return this.seat;
  }

  /** A client may come back by a server that has just started, or is off the relay, and so has yet to hear of its room. */
  private findRoom(wish: RoomChoice, proofs: readonly string[], tried: readonly string[]): string | null {
    const { roomFinder, homeServerOf, hasRelay } = this.services;
    const backTo = 'backTo' in wish ? wish.backTo : undefined;
    if (backTo === undefined || homeServerOf(backTo)) return roomFinder.roomFor(wish, this.asker(proofs), tried);
    if (!hasRelay) throw new Refusal(DISMISSALS.stopped);
    return null;
  }

  private asker(proofs: readonly string[]): Asker {
    const { player, network } = this.options;
    return { proofs, network, visitor: player ?? this.id };
  }

  /** The connection has gone, so any seat is kept for a while. */
  drop(): void {
    const { audiences } = this.crowd;
    this.droppedWhileWatched ||= audiences.has(this.id) || audiences.has(this.matchId ?? '');
    this.seat?.end('away');
  }

  leave(): void {
    const { people } = this.services.directory;
    // Whoever was watching is told what happened, and waits for the player to connect again.
    const isAwaited = this.droppedWhileWatched && this.options.player !== null;
    this.seat?.end('away');
    this.standing = 'gone';
    people.put(this.id, isAwaited ? { ...this.listing, match: null, watching: null, status: 'disconnected' } : null);
    if (isAwaited) this.services.clock.after(ROOM_MS.away, () => people.put(this.id, null));
    this.onLeave();
  }
}
