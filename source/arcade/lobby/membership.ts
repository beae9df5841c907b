import { createStore } from 'zustand/vanilla';
import type { Cancel, Clock } from '../../kit/rules/clock.js';
import { throwLater } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { ReadonlyStore } from '../../kit/rules/store.js';
import type { HomeServer } from './home-server.js';
import {
  DISMISSALS,
  type Dismissal,
  type HearRoom,
  type RoomEvent,
  type RoomNews,
  type RoomState,
  type TellRoom,
} from './room/messages.js';
import { ROOM_MS } from './room/tuning.js';

const UNSEEN = "That room's game cannot be shown on this server.";
const RETRY_MS = 500;
const ACTIVE_EVERY_MS = 2000;

export interface ShownRound {
  readonly id: string;
  readonly match: MatchView;
  readonly seat: number | null;
  /** Goes up whenever the match or the seat changes. */
  readonly serial: number;
}

/** A room as one member's app has it. */
export interface MemberState {
  /** Null until the room has answered. */
  readonly room: RoomState | null;
  /** When that came, by the member's clock. */
  readonly heardAt: number;
  /** The latest round, once it is here, and the member's seat in it. */
  readonly round: ShownRound | null;
  readonly event: (RoomEvent & { readonly at: number }) | null;
  /** Whether the room's server is out of reach, and is being waited for. */
  readonly isCutOff: boolean;
  /** Why the stay is over, or never began, as a sentence. */
  readonly ended: string | null;
}

/** What a membership needs of its place in the lobby. */
export interface RoomAccess extends Pick<HomeServer, 'follow'> {
  readonly clock: Clock;
  /** Settles when the visitor's name is known. */
  readonly known: Promise<unknown>;
  /** Whether any room of a kind will do, so that another can be tried. */
  readonly isFlexible: boolean;
  /** The id of a room other than those tried, or a `Refusal`. */
  find(tried: readonly string[]): string;
  /** Null while that room's server is out of reach. */
  join(room: string, hear: HearRoom): TellRoom | null;
  /** Shows the lobby which round the member is at. */
  show(stay: MemberState | null): void;
}

/** The member's end of a room. All news is dealt with on the member's own clock, so none of it runs inside the room. */
export class Membership {
  private readonly state = createStore<MemberState>(() => ({
    room: null,
    heardAt: 0,
    round: null,
    event: null,
    isCutOff: false,
    ended: null,
  }));
  readonly store: ReadonlyStore<MemberState> = this.state;
  private readonly tried: string[] = [];
  private tell: TellRoom | null = null;
  private following: { readonly id: string; match?: MatchView; cancel?: Cancel } | null = null;
  private activeAt = Number.NEGATIVE_INFINITY;
  private isOver = false;

  constructor(private readonly access: RoomAccess) {
    access.known.then(() => this.enter()).catch((error) => throwLater(access.clock, error));
  }

  readonly send: TellRoom = (message) => this.tell?.(message);

  /** Tells the room, though not every time, that the member is still there. */
  noteActivity(): void {
    const now = this.access.clock.now();
    if (now - this.activeAt < ACTIVE_EVERY_MS) return;
    this.activeAt = now;
    this.send({ type: 'active' });
  }

  /** After `leave` the seat is free. After `away` it is kept for a while. */
  end(type: 'leave' | 'away'): void {
    if (this.isOver) return;
    this.send({ type });
    this.isOver = true;
    this.tell = null;
    this.follow(null);
    this.access.show(null);
  }

  private enter(): void {
    if (this.isOver) return;
    try {
      this.tried.push(this.access.find(this.tried));
      this.join(this.access.clock.now());
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.finish(thrown.message);
    }
  }

  private join(since: number): void {
    if (this.isOver) return;
    const { clock } = this.access;
    this.tell = this.access.join(this.tried.at(-1) ?? '', (news) => void clock.after(0, () => this.hear(news)));
    if (this.tell) return;
    if (clock.now() - since >= ROOM_MS.away) this.finish(DISMISSALS.lost);
    else clock.after(RETRY_MS, () => this.join(since));
  }

  private hear(news: RoomNews): void {
    if (this.isOver) return;
    if (news.type === 'out') this.dismissed(news.why);
    else if (news.type !== 'state') this.state.setState({ event: { ...news, at: this.access.clock.now() } });
    else {
      this.follow(news.state.match);
      this.update({ room: news.state, heardAt: this.access.clock.now(), isCutOff: false });
    }
  }

  private dismissed(why: Dismissal): void {
    this.tell = null;
    // The room may have filled or closed while the request was on its way.
    if (this.access.isFlexible && !this.state.getState().room) this.enter();
    else if (why !== 'lost') this.finish(DISMISSALS[why]);
    else {
      this.follow(null);
      this.state.setState({ isCutOff: true });
      this.join(this.access.clock.now());
    }
  }

  private follow(id: string | null): void {
    if (id === this.following?.id) return;
    this.following?.cancel?.();
    const following: Membership['following'] = id === null ? null : { id };
    this.following = following;
    if (!following) return;
    following.cancel = this.access.follow(following.id, (match) => {
      following.match = match ?? undefined;
      // Usually a newer round, or the loss of its server, is about to be heard of.
      if (!match) this.access.clock.after(RETRY_MS, () => this.following === following && this.finish(UNSEEN));
      if (following.cancel && this.following === following) this.update({});
    });
  }

  /** A seat and its match change together, so the last round stays on show until the next is here. */
  private update(change: Partial<MemberState>): void {
    const { room, round } = { ...this.state.getState(), ...change };
    const { id, match } = this.following ?? {};
    const seat = room?.seat ?? null;
    const isNew = id && match && (match !== round?.match || seat !== round.seat);
    const serial = (round?.serial ?? 0) + 1;
    this.state.setState(isNew ? { ...change, round: { id, match, seat, serial } } : change);
    if (isNew) this.access.show(this.state.getState());
  }

  private finish(ended: string): void {
    this.end('leave');
    this.state.setState({ ended, isCutOff: false });
  }
}
