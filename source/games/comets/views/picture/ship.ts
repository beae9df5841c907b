import type { Point } from '../../engine/field.js';
import type { ShipState } from '../../engine/snapshot.js';
import type { Lens } from './lens.js';
import { scatter } from './scatter.js';

/** A point of the ship, in its own sizes: how far ahead, and how far to the side. */
type Offset = readonly [ahead: number, aside: number];

const [NOSE, PORT, STERN, STARBOARD]: readonly [Offset, Offset, Offset, Offset] = [
  [1.3, 0],
  [-0.9, 0.8],
  [-0.45, 0],
  [-0.9, -0.8],
];
export const HULL = [
  [NOSE, PORT],
  [PORT, STERN],
  [STERN, STARBOARD],
  [STARBOARD, NOSE],
] as const;

/** In dots. Any smaller, and one cannot see which way it points; so the ship may look larger than it is. */
const SMALLEST = 3.8;

export function shipSize(lens: Lens, ship: ShipState): number {
  return Math.max(SMALLEST, ship.radius * lens.scaleX * 1.15);
}

export function hullPoint([ahead, aside]: Offset, centre: Point, angle: number, size: number): Point {
  const [sin, cos] = [Math.sin(angle) * size, Math.cos(angle) * size];
  return { x: centre.x + ahead * sin + aside * cos, y: centre.y + ahead * cos - aside * sin };
}

/** `flicker` is any number that changes when the flame should. */
export function drawShip(lens: Lens, ship: ShipState, flicker: number): void {
  const { surface } = lens;
  const centre = lens.place(ship);
  const size = shipSize(lens, ship);
  const at = (offset: Offset) => hullPoint(offset, centre, ship.angle, size);
  const line = (from: Point, to: Point) => surface.line(from.x, from.y, to.x, to.y);

  // A sight: a few dots of hull cannot show an angle finely enough to aim by.
  surface.pen('cyanDim');
  for (const { x, y } of [at([2.6, 0]), at([3.6, 0]), at([4.6, 0])]) surface.dot(x, y);
  if (ship.safeTicks > 0) surface.circle(centre.x, centre.y, size * 2, 14);
  if (ship.shielded) surface.pen('green').circle(centre.x, centre.y, size * 1.9);
  if (ship.thrusting) {
    const tip = at([-1.9 - 0.8 * scatter(flicker, 0), 0]);
    surface.pen('orange');
    for (const aside of [-0.35, 0, 0.35]) line(at([-1, aside]), tip);
  }
  surface.pen('cyan');
  for (const [from, to] of HULL) line(at(from), at(to));
  // Solid, where everything else is hollow.
  for (let aside = -0.6; aside <= 0.6; aside += 0.6 / Math.ceil(size / 2))
    line(at(NOSE), at([-0.45 - Math.abs(aside) * 0.55, aside]));
}
