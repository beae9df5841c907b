import type { Surface } from '../../../../../kit/canvas/surface.js';
import { textWidth } from '../../../../../kit/canvas/width.js';
import type { Point } from '../../../engine/field.js';
import type { SeatState } from '../../../engine/multiplayer/snapshot.js';
import type { ShipState } from '../../../engine/snapshot.js';
import type { Frame } from '../../picture/frame.js';
import type { Lens } from '../../picture/lens.js';
import { shipSize } from '../../picture/ship.js';
import { type Badge, lookOf } from '../roster.js';

/** A field of fewer columns has room only for initials. */
const NARROW = 60;
/** At each eighth of a turn to the left from straight down. The coarse glyph sets have no slanting arrows. */
const ARROWS = { fine: [...'↓↘→↗↑↖←↙'], coarse: '↓ ↓→ → ↑→ ↑ ←↑ ← ←↓'.split(' ') };
const [BELOW, ABOVE] = [0, 1];
/** Below the ship, above it, to its right and to its left. */
const SIDES = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
] as const;

/** In dots, from a ship's centre to the next row of cells. */
const NEXT_ROW = 4;
/** The cells on each side of one's own ship in which no other name is written. */
const BERTH = { columns: 4, rows: 3 };

/** The names that fly beside the ships. One's own is in inverse, and must be drawn first. */
export class Tags {
  /** By seat. A tag stays on its side for as long as there is room. */
  private readonly sides: number[] = [];
  /** Where the ships of this terminal's players are, in dots, by seat. */
  private readonly ownShips = new Map<number, Point>();

  draw(
    { lens, coarse }: Frame,
    { seat, ship, beacon }: Pick<SeatState, 'seat' | 'ship' | 'beacon'>,
    badge: Badge,
    wanted: boolean,
  ): void {
    const place = ship ?? beacon;
    this.ownShips.delete(seat);
    if (!place) return;
    const { surface } = lens;
    const { x, y } = lens.place(place);
    if (ship && badge.own) this.ownShips.set(seat, { x, y });
    const shuns = badge.own ? [] : [...this.ownShips.values()];
    // After a name an arrow seems to point at something else, so it is there only if the hull is too coarse to aim by.
    const arrow =
      ship && badge.own && (coarse || !badge.tag)
        ? ARROWS[coarse ? 'coarse' : 'fine'][Math.round((ship.angle * 4) / Math.PI) & 7]
        : '';
    const reach = ship ? reachOf(lens, ship, coarse) : 0;
    const last = this.sides[seat] ?? BELOW;
    const liked = ship && badge.own ? astern(ship, last) : last;
    const names = surface.columns < NARROW ? [badge.initial] : [badge.tag, badge.initial];
    for (const [index, name] of names.entries()) {
      const text = `${wanted ? '★' : ''}${name}${arrow}`;
      const near = { surface, x, y, reach: NEXT_ROW, columns: textWidth(text), shuns };
      const spot = badge.own && ship && !ship.shielded && fits(near, liked) ? near : { ...near, reach };
      let side = !ship || fits(spot, liked) ? liked : firstFit(spot);
      // Another's name never hides a threat. One's own may, for it is worse to lose sight of one's ship.
      if (side < 0 && (!badge.own || index < names.length - 1)) continue;
      if (side < 0) side = liked;
      this.sides[seat] = side;
      surface.text(columnOn(spot, side), rowOn(spot, side), text, lookOf(badge));
      return;
    }
  }
}

/** A ship's place in dots, how far from it a tag must be, and the tag's width. */
interface Spot extends Point {
  readonly surface: Surface;
  readonly reach: number;
  readonly columns: number;
  /** The ships that it must not seem to name. */
  readonly shuns: readonly Point[];
}

function columnOn({ surface, x, reach, columns }: Spot, side: number): number {
  const middle = x + (SIDES[side]?.x ?? 0) * (reach + columns);
  return Math.max(0, Math.min(surface.columns - columns, (middle - columns + 1) >> 1));
}

function rowOn({ surface, y, reach }: Spot, side: number): number {
  return Math.max(0, Math.min(surface.rows - 1, (y + (SIDES[side]?.y ?? 0) * reach) >> 2));
}

/** With a clear cell at each end, so that two names never run together. */
function fits(spot: Spot, side: number): boolean {
  const { surface, columns, shuns } = spot;
  const [column, row] = [columnOn(spot, side), rowOn(spot, side)];
  const isBeside = ({ x, y }: Point) =>
    Math.abs((y >> 2) - row) <= BERTH.rows && Math.abs(x / 2 - column - columns / 2) < BERTH.columns + columns / 2;
  const [from, to] = [Math.max(0, column - 1), Math.min(surface.columns, column + columns + 1)];
  return surface.isClear(from, row, to - from) && !shuns.some(isBeside);
}

const firstFit = (spot: Spot) => SIDES.findIndex((_, side) => fits(spot, side));

/** In dots, from a ship's centre to where a tag clears its hull, or its shield. */
function reachOf(lens: Lens, ship: ShipState, coarse: boolean): number {
  const size = shipSize(lens, ship);
  if (ship.shielded) return size * 2 + 4;
  return coarse ? 8 : size * 1.4 + 2;
}

/** The side that is clear of the ship's sight. Flying across the field, either will do. */
function astern({ angle }: ShipState, last: number): number {
  const down = Math.cos(angle);
  if (Math.abs(down) > 0.4) return down > 0 ? ABOVE : BELOW;
  return last === ABOVE ? ABOVE : BELOW;
}
