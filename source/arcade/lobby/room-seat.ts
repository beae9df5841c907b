import { createStore } from 'zustand/vanilla';
import { type Cancel, type Clock, throwLater } from '../../kit/rules/clock.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { type Command, PASS } from '../../kit/rules/rules.js';
import { FollowedMatch } from './followed-match.js';
import type { HomeServer } from './home-server.js';
import {
  DISMISSALS,
  type Dismissal,
  type HearRoom,
  type MemberMessage,
  type RoomNews,
  type RoomState,
  type TellRoom,
} from './room/messages.js';
import { ROOM_MS } from './room/tuning.js';
import { isPlaying, type Seat, type SeatRound, type SeatState, UNSEATED } from './seat.js';

const UNSEEN = "That room's game cannot be shown on this server.";
const RETRY_MS = 500;
const ACTIVE_EVERY_MS = 2000;

/** What a seat in a room needs of the lobby. */
export interface RoomAccess extends Pick<HomeServer, 'follow'> {
  readonly clock: Clock;
  /** Settles when the visitor's name is known. */
  readonly known: Promise<unknown>;
  /** Whether any room of a kind will do, so that another can be tried. */
  readonly isFlexible: boolean;
  /** The id of a room other than those tried, or a `Refusal`. Null while the room's server is out of reach. */
  find(tried: readonly string[]): string | null;
  /** Null while that room's server is out of reach. */
  join(room: string, hear: HearRoom): TellRoom | null;
  /** Shows the lobby which round the player is at. */
  show(state: SeatState | null): void;
  /** Where the room is far away: takes over sampling and sending the keys, so as to play ahead of it. */
  predict?(round: SeatRound, keys: () => Command): Cancel;
}

/** The player's end of a room. All news is dealt with on the player's own clock, so none of it runs inside the room. */
export class RoomSeat implements Seat {
  readonly store = createStore<SeatState>(() => UNSEATED);
  readonly setRunning = null;
  /** Whether it was closed in mid-round, and is being kept for the player. */
  isKept = false;
  private readonly tried: string[] = [];
  private link: TellRoom | null = null;
  private following: { readonly id: string; cancel?: Cancel } | null = null;
  private shown: { readonly id: string; readonly match: FollowedMatch } | null = null;
  /** The latest move or keys of this round. A lost link may have swallowed them, so they are sent again after one. */
  private lastPlayed: MemberMessage | null = null;
  private sampleEarly: (() => void) | null = null;
  private activeAt = Number.NEGATIVE_INFINITY;
  private isOver = false;

  constructor(private readonly access: RoomAccess) {
    access.known.then(() => this.enter()).catch((error) => throwLater(access.clock, error));
  }

  readonly tell: TellRoom = (message) => this.link?.(message);

  readonly send = (command: Command): void =>
    this.play({ type: 'turn', command, step: this.shown?.match.store.getState().steps ?? 0 });

  /** Samples the keys after each tick, and sends them when they change. */
  readonly steer = (keys: () => Command): Cancel => {
    const { round } = this.store.getState();
    if (round && this.access.predict) return this.access.predict(round, keys);
    let sent = PASS;
    let hasChanged = false;
    const send = (command: Command) => {
      hasChanged = command !== sent;
      sent = command;
      if (hasChanged) this.play({ type: 'keys', command });
    };
    // Waiting for the tick would make every key a tick late. A change that has yet to be played is not overtaken.
    this.sampleEarly = () => {
      if (!hasChanged) send(keys());
      hasChanged = true;
    };
    const unsubscribe = this.shown?.match.store.subscribe((now, before) => now.steps !== before.steps && send(keys()));
    return () => {
      unsubscribe?.();
      this.sampleEarly = null;
      send(PASS);
    };
  };

  touch(): void {
    const { clock } = this.access;
    if (this.sampleEarly) clock.after(0, () => this.sampleEarly?.());
    if (clock.now() - this.activeAt < ACTIVE_EVERY_MS) return;
    this.activeAt = clock.now();
    this.tell({ type: 'active' });
  }

  /** A room offers no help. */
  readonly noteAid = (): void => {};

  readonly rematch = (): void => this.tell({ type: 'rematch' });

  /** The code that leads back to this seat, if the room is keeping it. */
  get wayBack(): string | null {
    const { room } = this.store.getState();
    return room && this.isKept ? (room.seatCode ?? room.code) : null;
  }

  giveUp(): void {
    this.end('leave');
  }

  /** Only `giveUp` forfeits, so that a stray Ctrl-C or a closed pipe can be made good by coming back. */
  async close(): Promise<void> {
    const { room, round } = this.store.getState();
    this.isKept ||= !this.isOver && isPlaying(round) && room !== null && room.names.length > 1;
    this.end(this.isKept ? 'away' : 'leave');
  }

  /** After `leave` the seat is free. After `away` it is kept for a while. */
  end(type: 'leave' | 'away'): void {
    if (this.isOver) return;
    this.tell({ type });
    this.isOver = true;
    this.link = null;
    this.follow(null);
    this.access.show(null);
  }

  private play(message: MemberMessage): void {
    this.lastPlayed = message;
    this.tell(message);
  }

  private enter(since = this.access.clock.now()): void {
    if (this.isOver) return;
    const { clock } = this.access;
    try {
      const room = this.access.find(this.tried);
      if (room !== null) {
        this.tried.push(room);
        this.join(clock.now());
      } else if (clock.now() - since >= ROOM_MS.unreachable) this.finish(DISMISSALS.lost);
      else clock.after(RETRY_MS, () => this.enter(since));
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.finish(thrown.message);
    }
  }

  private join(since: number): void {
    if (this.isOver) return;
    const { clock } = this.access;
    this.link = this.access.join(this.tried.at(-1) ?? '', (news) => void clock.after(0, () => this.hear(news)));
    if (this.link) return;
    if (clock.now() - since >= ROOM_MS[this.store.getState().room ? 'unreachable' : 'away'])
      this.finish(DISMISSALS.lost);
    else clock.after(RETRY_MS, () => this.join(since));
  }

  private hear(news: RoomNews): void {
    if (this.isOver) return;
    if (news.type === 'out') this.dismissed(news.why);
    else if (news.type === 'state') this.hearState(news.state);
    else this.store.setState({ event: { ...news, at: this.access.clock.now() } });
  }

  private hearState(room: RoomState): void {
    if (room.match !== this.shown?.id) this.lastPlayed = null;
    if (this.store.getState().isCutOff && this.lastPlayed) this.tell(this.lastPlayed);
    this.follow(room.match);
    this.update({ room, heardAt: this.access.clock.now(), isCutOff: false });
  }

  private dismissed(why: Dismissal): void {
    this.link = null;
    const hasAnswered = this.store.getState().room !== null;
    // The room may have filled or closed while the request was on its way.
    if (this.access.isFlexible && !hasAnswered) this.enter();
    else if (why !== 'lost') this.finish(DISMISSALS[why]);
    else {
      this.follow(null);
      this.store.setState({ isCutOff: true });
      this.join(this.access.clock.now());
    }
  }

  private follow(id: string | null): void {
    if (id === this.following?.id) return;
    this.following?.cancel?.();
    this.shown?.match.follow(null);
    const following: RoomSeat['following'] = id === null ? null : { id };
    this.following = following;
    if (!following) return;
    following.cancel = this.access.follow(following.id, (match) => {
      if (this.following !== following) return;
      // Usually a newer round, or the loss of its server, is about to be heard of.
      if (!match)
        return void this.access.clock.after(RETRY_MS, () => this.following === following && this.finish(UNSEEN));
      if (this.shown?.id !== following.id) this.shown = { id: following.id, match: new FollowedMatch(match) };
      this.shown.match.follow(match);
      if (following.cancel) this.update({});
    });
  }

  /** A seat and its match change together, so the last round stays on show until the next is here. */
  private update(change: Partial<SeatState>): void {
    const { room, round } = { ...this.store.getState(), ...change };
    const { shown } = this;
    if (!room || !shown || shown.id !== room.match) return void this.store.setState(change);
    const isNew = shown.id !== round?.id || room.seat !== (round.seats[0] ?? null);
    const seats = room.seat === null ? [] : [room.seat];
    const latest = isNew ? { ...shown, seats, serial: (round?.serial ?? 0) + 1 } : round;
    this.store.setState({ ...change, round: latest, standing: room.standing });
    if (isNew) this.access.show(this.store.getState());
  }

  /** The stay is over, for the reason in this sentence. */
  finish(ended: string): void {
    this.end('leave');
    this.store.setState({ ended, isCutOff: false });
  }
}
