import { Shape } from '../../../../canvas/plotter.js';
import { type Point, wrap } from '../../engine/field.js';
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

const NOZZLE: readonly Offset[] = [-0.35, -0.17, 0, 0.17, 0.35].map((aside) => [-1, aside]);

/** In dots. Any smaller, and one cannot see which way it points; so the ship may look larger than it is. */
const SMALLEST = 3.8;

export function shipSize(lens: Lens, ship: ShipState): number {
  return Math.max(SMALLEST, ship.radius * lens.scaleX * 1.15);
}

export function hullPoint(offset: Offset, centre: Point, angle: number, size: number): Point {
  const sin = Math.sin(angle) * size;
  const cos = Math.cos(angle) * size;
  return { x: centre.x + offset[0] * sin + offset[1] * cos, y: centre.y + offset[0] * cos - offset[1] * sin };
}

/** The hull is drawn at so many headings. */
const HEADINGS = 64;
/** A few dots of hull cannot show an angle finely enough to aim by, so a sight lies so many sizes ahead. */
const SIGHT = [2.6, 3.6, 4.6];
const ARROWS = '↓↘→↗↑↖←↙';
const ORIGIN = { x: 0, y: 0 };

/** A fan of lines from a tip to a row of points, which fills the space between them. */
function fan(tip: Offset, base: readonly Offset[], angle: number, size: number): Shape {
  const shape = new Shape();
  const from = hullPoint(tip, ORIGIN, angle, size);
  for (const { x, y } of base.map((offset) => hullPoint(offset, ORIGIN, angle, size))) shape.line(from.x, from.y, x, y);
  return shape;
}

/** Solid, where everything else is hollow. */
function hullOf(angle: number, size: number): Shape {
  const lines = Math.ceil(size * 1.5);
  const stern = Array.from({ length: 2 * lines + 1 }, (_, line): Offset => {
    const share = line / lines - 1;
    return [STERN[0] + (PORT[0] - STERN[0]) * Math.abs(share), PORT[1] * share];
  });
  return fan(NOSE, stern, angle, size).withoutRepeats();
}

/** The ship at one scale. */
export class ShipPicture {
  private readonly hulls = new Map<number, Shape>();

  /** `flicker` is any number that changes when the flame should. */
  draw(lens: Lens, ship: ShipState, flicker: number, coarse: boolean): void {
    const { surface } = lens;
    const { angle } = ship;
    const { x, y } = lens.place(ship);
    const size = shipSize(lens, ship);
    surface.pen('cyanDim');
    for (const ahead of SIGHT) surface.dot(x + ahead * size * Math.sin(angle), y + ahead * size * Math.cos(angle));
    if (ship.safeTicks > 0) surface.circle(x, y, size * 2, 14);
    if (ship.shielded) surface.pen('green').circle(x, y, size * 1.9);
    if (ship.thrusting)
      surface.pen('orange').stamp(fan([-1.9 - 0.8 * scatter(flicker, 0), 0], NOZZLE, angle, size), x, y);

    const heading = Math.round((angle / (2 * Math.PI)) * HEADINGS) & (HEADINGS - 1);
    const hull = this.hulls.get(heading) ?? hullOf((heading / HEADINGS) * 2 * Math.PI, size);
    this.hulls.set(heading, hull);
    surface.pen('cyan').stamp(hull, x, y);
    if (!coarse) return;
    const sight = hullPoint([3, 0], { x, y }, angle, size);
    surface.text(wrap(sight.x, lens.width) >> 1, wrap(sight.y, lens.height) >> 2, '+', { tone: 'cyan', bold: true });
    surface.text(x >> 1, y >> 2, ARROWS.charAt(Math.round((angle * 4) / Math.PI) & 7), { tone: 'cyan', inverse: true });
  }
}
