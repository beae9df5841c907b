import type { Look } from '../../../../../canvas/cell.js';
import { textWidth } from '../../../../../canvas/width.js';
import type { Beacon, SeatState, SharedSnapshot } from '../../../engine/shared/snapshot.js';
import type { ShipState } from '../../../engine/snapshot.js';
import { label } from '../../picture/effects.js';
import type { Effect, Frame, Layer } from '../../picture/frame.js';
import type { Lens } from '../../picture/lens.js';
import { shipSize } from '../../picture/ship.js';
import { drawHostileShot, drawShot } from '../../picture/small-fry.js';
import type { Badge, Roster } from '../roster.js';

const BEACON_DOTS = 24;
/** A field of fewer columns has room only for initials. */
const NARROW = 60;

/** Every seat's ship, shots and name. Without colour, one's own is the solid ship whose name is in inverse. */
export class Fleet implements Layer<SharedSnapshot> {
  /** By seat, whether the tag was last above the ship. It stays on its side for as long as there is room. */
  private readonly above: boolean[] = [];

  constructor(
    private readonly roster: Roster,
    private readonly sky: Layer<SharedSnapshot>,
  ) {}

  effects({ deeds, tick }: SharedSnapshot, _salt: number, calm: boolean): Effect[] {
    if (deeds.at(-1)?.tick !== tick) return [];
    return deeds
      .filter((deed) => deed.tick === tick && deed.points > 0 && deed.by !== null && this.roster.at(deed.by).own)
      .map(({ at, points }) => label(at, `+${points}`, 'yellow', calm));
  }

  under(frame: Frame, snapshot: SharedSnapshot): void {
    this.sky.under?.(frame, snapshot);
    this.each(snapshot, ({ beacon, shots }, { hue, own }) => {
      if (beacon) drawBeacon(frame.lens, beacon, hue);
      if (own || !snapshot.round) for (const shot of shots) drawShot(frame, shot, own ? undefined : hue);
    });
  }

  over(frame: Frame, snapshot: SharedSnapshot): void {
    const { round } = snapshot;
    this.each(snapshot, ({ ship, shots }, { hue, own }) => {
      if (ship && !own) frame.drawShip(ship, { hue, other: true, hollow: true });
      if (round && !own) for (const shot of shots) drawHostileShot(frame, shot);
    });
    this.each(snapshot, ({ ship }, { hue, own }) => ship && own && frame.drawShip(ship, { hue }));
    this.sky.over?.(frame, snapshot);
    for (const own of [true, false]) {
      this.each(snapshot, (seat, badge) => badge.own === own && this.tag(frame.lens, seat, badge, round?.leader));
    }
  }

  private each({ seats }: SharedSnapshot, visit: (seat: SeatState, badge: Badge) => void): void {
    const badges = this.roster.all;
    for (const seat of seats) {
      const badge = seat && badges[seat.seat];
      if (badge) visit(seat, badge);
    }
  }

  private tag(lens: Lens, { seat, ship, beacon }: SeatState, badge: Badge, leader?: number | null): void {
    const place = ship ?? beacon;
    if (!place) return;
    const { surface } = lens;
    const { x, y } = lens.place(place);
    const text = `${seat === leader ? '★' : ''}${surface.columns < NARROW ? badge.initial : badge.tag}`;
    const columns = textWidth(text);
    const column = Math.max(0, Math.min(surface.columns - columns, (x - columns + 1) >> 1));
    const look: Look = { tone: badge.hue, bold: badge.own, inverse: badge.own };
    if (!ship) {
      surface.text(column, y >> 2, text, look);
      return;
    }

    const reach = shipSize(lens, ship) * 1.55 + 3;
    const rowAt = (above: boolean) => (above ? y - reach : y + reach) >> 2;
    const fits = (above: boolean) => surface.isClear(column, rowAt(above), columns);
    const wanted = badge.own ? sideAstern(ship, this.above[seat]) : (this.above[seat] ?? false);
    const above = fits(wanted) || !fits(!wanted) ? wanted : !wanted;
    this.above[seat] = above;
    // A rival's name never hides a threat. One's own may, for it is worse to lose sight of one's ship.
    if (badge.own || fits(above))
      surface.text(column, Math.max(0, Math.min(surface.rows - 1, rowAt(above))), text, look);
  }
}

/** Whether a tag behind the ship, and so clear of its sight, is above it. Flying sideways, either side will do. */
function sideAstern({ angle }: ShipState, wasAbove = false): boolean {
  const down = Math.cos(angle);
  return Math.abs(down) > 0.4 ? down > 0 : wasAbove;
}

/** A dotted ring, which closes as the rescue goes on. */
function drawBeacon(lens: Lens, beacon: Beacon, hue: Badge['hue']): void {
  const { x, y } = lens.place(beacon);
  const radius = beacon.radius * lens.scaleX;
  const surface = lens.surface.pen(hue);
  surface.circle(x, y, radius, BEACON_DOTS);
  for (let angle = 0; angle < beacon.progress * 2 * Math.PI; angle += 1 / radius) {
    surface.dot(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  if (radius > 7) surface.text((x >> 1) - 1, (y >> 2) - 1, 'SOS', { tone: hue, bold: true });
}
