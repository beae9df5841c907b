import type { Presenter } from '../../../../../kit/rules/rules.js';
import { wrap } from '../../field.js';
import type { CometsEvent, ShipState } from '../../snapshot.js';
import { type Deed, type SeatState, type SharedSnapshot, seenFrom } from '../snapshot.js';
import { Easing } from './easing.js';
import { ToldEvents } from './told-events.js';

/**
 * A predicted Melee or Co-op as one seat's player sees it. Motion is the prediction's. Kills, losses and scores are the
 * server's: a ship that is only predicted to be lost coasts on until the server has spoken.
 */
export class SharedPresenter implements Presenter<SharedSnapshot> {
  private readonly events: ToldEvents;
  private readonly ships: Easing;
  private readonly comets: Easing;
  /** Each confirmed deed, dated by the tick at which it was first shown. */
  private readonly deeds = new WeakMap<Deed, Deed>();
  private shown: SharedSnapshot;

  constructor(
    private confirmed: SharedSnapshot,
    seat: number,
  ) {
    this.events = new ToldEvents(seat);
    this.ships = new Easing(confirmed.field);
    this.comets = new Easing(confirmed.field);
    this.shown = confirmed;
    for (const deed of confirmed.deeds) this.deeds.set(deed, deed);
  }

  confirm(snapshot: SharedSnapshot): void {
    this.confirmed = snapshot;
    this.events.confirm(snapshot.events, snapshot.tick);
  }

  correct(before: SharedSnapshot, after: SharedSnapshot): void {
    for (const [seat, state] of after.seats.entries()) {
      const was = before.seats[seat]?.ship ?? this.shown.seats[seat]?.ship;
      if (was && state?.ship) this.ships.correct(seat, was, state.ship);
    }
    const comets = new Map(before.comets.map((comet) => [comet.id, comet]));
    for (const comet of after.comets) {
      const was = comets.get(comet.id);
      if (was?.size === comet.size) this.comets.correct(comet.id, was, comet);
    }
  }

  show(predicted: SharedSnapshot): SharedSnapshot {
    const { confirmed } = this;
    const { tick, round } = predicted;
    this.ships.tick();
    this.comets.tick();
    const shown: SharedSnapshot = {
      ...predicted,
      comets: predicted.comets.map((comet) => this.comets.ease(comet.id, comet)),
      seats: predicted.seats.map((state) => state && this.seatOf(state)),
      events: this.events.take(predicted.events, tick).map((event) => this.placed(event)),
      deeds: confirmed.deeds.map((deed) => this.dated(deed, tick)),
      round: round && { ...round, leader: confirmed.round?.leader ?? null },
      totalScore: confirmed.totalScore,
    };
    this.shown = seenFrom(shown, 0);
    return this.shown;
  }

  private seatOf(predicted: SeatState): SeatState {
    const { seat, ship, shots, player } = predicted;
    const known = this.confirmed.seats[seat] ?? predicted;
    if (predicted.losses > known.losses) return { ...known, shots, ship: this.coasting(seat) };
    const { shipPhase, shieldCharge, power } = player;
    return {
      ...known,
      shots,
      ship: ship && this.ships.ease(seat, ship),
      player: { ...known.player, shipPhase, shieldCharge, power },
    };
  }

  private coasting(seat: number): ShipState | null {
    const { seats, field } = this.shown;
    const ship = seats[seat]?.ship;
    return ship ? { ...ship, x: wrap(ship.x + ship.vx, field.width), y: wrap(ship.y + ship.vy, field.height) } : null;
  }

  /** A ship blows up where the player last saw it. */
  private placed(event: CometsEvent): CometsEvent {
    if (event.type !== 'ship-lost') return event;
    return { ...event, ship: this.shown.seats[event.seat ?? 0]?.ship ?? event.ship };
  }

  private dated(deed: Deed, tick: number): Deed {
    const dated = this.deeds.get(deed) ?? { ...deed, tick };
    this.deeds.set(deed, dated);
    return dated;
  }
}
