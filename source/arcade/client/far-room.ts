import type { Cancel } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import type { Follower, ReplicaServices } from '../lobby/relay/replica.js';
import type { HearRoom, MemberMessage, TellRoom } from '../lobby/room/messages.js';
import type { RoomChoice } from '../lobby/room-finder.js';
import { type RoomAccess, RoomSeat } from '../lobby/room-seat.js';
import { OWN_ROOM, type ToClient } from '../protocol/to-client.js';
import type { Said } from '../protocol/to-server.js';
import { FarMatch, isMatchNews } from './far-match.js';
import type { Link } from './link.js';

export interface FarRoomServices extends ReplicaServices {
  readonly link: Link;
  /** A number that no stay has had, so that late news of one is never taken for the next one's. */
  nextSerial(): number;
}

/** The room's latest round. `match` is undefined until it has caught up. */
interface Round {
  readonly id: string;
  readonly far: FarMatch;
  match?: MatchView | null;
}

function wishOf(choice: RoomChoice): Said<'enter'>['wish'] {
  if (!('plan' in choice)) return choice;
  const { game, setup, ...rest } = choice.plan;
  return { plan: { ...rest, game: game.id, rules: game.rules, setup } };
}

/** A room on the server, as a `RoomSeat` on this device reaches it. After a lost link, the seat enters it again. */
export class FarRoom implements RoomAccess {
  readonly clock;
  readonly known = Promise.resolve();
  /** The server tries other rooms by itself. */
  readonly isFlexible = false;
  readonly seat: RoomSeat;
  private stay: { readonly serial: number; readonly hear: HearRoom } | null = null;
  private round: Round | null = null;
  private follower: { readonly id: string; readonly hear: Follower } | null = null;
  private readonly stopListening: readonly Cancel[];

  constructor(
    private readonly choice: RoomChoice,
    private readonly bot: string | undefined,
    private readonly services: FarRoomServices,
  ) {
    const { link } = services;
    this.clock = services.clock;
    this.seat = new RoomSeat(this);
    this.stopListening = [link.listen((message) => this.hear(message)), link.store.subscribe(() => this.lose())];
  }

  find(): string {
    return OWN_ROOM;
  }

  join(_room: string, hear: HearRoom): TellRoom | null {
    const { link, nextSerial } = this.services;
    if (link.wake() || !link.isUp) return null;
    const { room } = this.seat.store.getState();
    const stay = { serial: nextSerial(), hear };
    this.stay = stay;
    const wish = room ? { code: room.seatCode ?? room.code } : wishOf(this.choice);
    link.send({ type: 'enter', stay: stay.serial, wish, bot: this.bot });
    return (message) => this.stay === stay && link.send({ type: 'tell', message: this.stamped(message) });
  }

  follow(id: string, hear: Follower): Cancel {
    const follower = { id, hear };
    this.follower = follower;
    if (this.round?.id === id && this.round.match !== undefined) hear(this.round.match);
    return () => {
      if (this.follower === follower) this.follower = null;
    };
  }

  /** The server shows the lobby where the player is. Null means that the seat has been given up. */
  show(state: unknown): void {
    if (state !== null) return;
    for (const stop of this.stopListening) stop();
    this.round?.far.close();
    this.stay = this.round = null;
  }

  /** Keys say which step they are meant for, and the server answers with `heard`. Unless told, that is the next. */
  private stamped(message: MemberMessage): MemberMessage {
    if (message.type !== 'keys') return message;
    return { ...message, step: message.step ?? this.round?.match?.store.getState().steps ?? 0 };
  }

  private hear(message: ToClient): void {
    const { stay, seat } = this;
    if (isMatchNews(message) && message.match === OWN_ROOM) this.round?.far.receive(message);
    if (!stay || !('stay' in message) || message.stay !== stay.serial) return;
    if (message.type === 'news') stay.hear(message.news);
    else if (message.type === 'round') this.startRound(message.id);
    // Behind the news, which the seat deals with on a timer.
    else if (message.type === 'ended') this.clock.after(0, () => seat.finish(message.sentence));
    else this.clock.after(0, () => seat.store.setState({ isCutOff: true }));
  }

  private startRound(id: string): void {
    this.round?.far.close();
    const hear: Follower = (match) => {
      round.match = match;
      if (this.follower?.id === id) this.follower.hear(match);
    };
    const round: Round = { id, far: new FarMatch(this.services, hear) };
    this.round = round;
  }

  private lose(): void {
    this.stay?.hear({ type: 'out', why: 'lost' });
    this.round?.far.close();
    this.stay = this.round = null;
  }
}
