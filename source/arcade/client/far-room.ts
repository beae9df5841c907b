import type { Cancel } from '../../kit/rules/clock.js';
import { Match, type MatchView } from '../../kit/rules/match.js';
import { type Command, PASS } from '../../kit/rules/rules.js';
import type { Follower, ReplicaServices } from '../lobby/relay/replica.js';
import { DISMISSALS, type HearRoom, type TellRoom } from '../lobby/room/messages.js';
import type { RoomChoice } from '../lobby/room-finder.js';
import { type RoomAccess, RoomSeat } from '../lobby/room-seat.js';
import type { LinkQuality, SeatRound } from '../lobby/seat.js';
import { OWN_ROOM, type ToClient } from '../protocol/to-client.js';
import type { Said } from '../protocol/to-server.js';
import { FarMatch, isMatchNews } from './far-match.js';
import type { Link } from './link.js';
import { PredictedMatch } from './prediction/predicted-match.js';

const GONE = 'The room closed, or filled, while you were cut off.';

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
  predicted?: PredictedMatch;
}

/** The keys of whoever has a seat in a round. */
interface Steering {
  readonly round: SeatRound;
  keys(): Command;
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
  private steering: Steering | null = null;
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
    const wish = room ? { code: room.seatCode ?? room.code, backTo: room.id } : wishOf(this.choice);
    link.send({ type: 'enter', stay: stay.serial, wish, bot: this.bot });
    return (message) => this.stay === stay && link.send({ type: 'tell', message });
  }

  follow(id: string, hear: Follower): Cancel {
    const follower = { id, hear };
    this.follower = follower;
    if (this.round?.id === id && this.round.match !== undefined) hear(this.round.predicted ?? this.round.match);
    return () => {
      if (this.follower === follower) this.follower = null;
    };
  }

  /** The server shows the lobby where the player is. Null means that the stay is over. */
  show(state: unknown): void {
    if (state !== null) return;
    if (this.stay) this.services.link.send({ type: 'exit' });
    for (const stop of this.stopListening) stop();
    this.endRound();
    this.stay = null;
  }

  predict(round: SeatRound, keys: () => Command): Cancel {
    const steering = { round, keys };
    this.steering = steering;
    this.present();
    return () => {
      if (this.steering !== steering) return;
      this.steering = null;
      this.seat.tell({ type: 'keys', command: PASS });
      this.present();
    };
  }

  private hear(message: ToClient): void {
    const { stay, seat } = this;
    if (isMatchNews(message) && message.match === OWN_ROOM) this.round?.far.receive(message);
    if (message.type === 'heard') this.round?.predicted?.heard(message.step, message.at);
    if (!stay || !('stay' in message) || message.stay !== stay.serial) return;
    if (message.type === 'news') stay.hear(message.news);
    else if (message.type === 'round') this.startRound(message.id);
    // Behind the news, which the seat deals with on a timer.
    else if (message.type === 'ended')
      this.clock.after(0, () => seat.finish(this.isTurnedAway(message.sentence) ? GONE : message.sentence));
    else this.clock.after(0, () => seat.store.setState({ isCutOff: true }));
  }

  /** Whether the seat was refused its own room by a server that is up. The answer then speaks of a code that nobody typed. */
  private isTurnedAway(sentence: string): boolean {
    if (sentence === DISMISSALS.stopped || sentence === DISMISSALS.lost) return false;
    return this.seat.store.getState().isCutOff && this.round === null;
  }

  private startRound(id: string): void {
    this.endRound();
    const hear: Follower = (match) => {
      round.match = match;
      this.present();
    };
    const round: Round = { id, far: new FarMatch(this.services, hear) };
    this.round = round;
  }

  /** Gives the seat the round's match: predicted while the player steers in it, and otherwise as the server played it. */
  private present(): void {
    const { round, steering, clock } = this;
    if (round?.match === undefined) return;
    this.stopPredicting();
    const seat = steering?.round.id === round.id ? steering.round.seats[0] : undefined;
    const isSteered = steering && seat !== undefined;
    round.far.setPaced(!isSteered);
    if (isSteered && round.match instanceof Match) {
      const send = (command: Command, step: number) => this.seat.tell({ type: 'keys', command, step });
      const report = (link: LinkQuality) => this.report(link);
      round.predicted = new PredictedMatch(round.match, { clock, seat, keys: steering.keys, send, report });
    }
    if (this.follower?.id === round.id) this.follower.hear(round.predicted ?? round.match);
  }

  private report(link: LinkQuality | null): void {
    const { store } = this.seat;
    const before = store.getState().link;
    if (link?.delayMs !== before?.delayMs || link?.isPoor !== before?.isPoor) store.setState({ link });
  }

  private stopPredicting(): void {
    if (!this.round?.predicted) return;
    this.round.predicted.stop();
    this.round.predicted = undefined;
    this.report(null);
  }

  private endRound(): void {
    this.stopPredicting();
    this.round?.far.close();
    this.round = null;
  }

  private lose(): void {
    this.stay?.hear({ type: 'out', why: 'lost' });
    this.endRound();
    this.stay = null;
  }
}
