import type { Look } from '../../../../kit/canvas/look.js';
import { nearestDot } from '../../../../kit/canvas/plotter.js';
import { Shape } from '../../../../kit/canvas/shape.js';
import { DIM, type Hue } from '../../../../kit/canvas/tone.js';
import { type Point, wrap } from '../../engine/field.js';
import type { ShipState } from '../../engine/snapshot.js';
import type { Lens } from './lens.js';
import { scatter } from './scatter.js';
import { drawSprite } from './ship-sprites.js';

export interface ShipStyle {
  readonly hue?: Hue;
  /** A character beside the ship, which tells it from others without colour. */
  readonly mark?: string;
  /** As a ghost is: a dim hull that gives way to everything else. */
  readonly faint?: boolean;
  /** Whether it goes without a sight, as someone else's ship does. */
  readonly other?: boolean;
  /** Makes it an outline, so that the player's own is the one solid ship. Drawn in characters, it holds this letter. */
  readonly hollow?: string;
}

/** A point of the ship, in its own sizes: how far ahead, and how far to the side. */
type Offset = readonly [ahead: number, aside: number];

// Long, slim and square at the stern: a shape with three like points reads three ways.
const NOSE: Offset = [1.55, 0];
const PORT: Offset = [-0.95, 0.66];
const STARBOARD: Offset = [-0.95, -0.66];
export const HULL = [
  [NOSE, PORT],
  [PORT, STARBOARD],
  [STARBOARD, NOSE],
] as const;

/** In dots. Any smaller, and one cannot see which way it points; so the ship may look larger than it is. */
const SMALLEST = { roomy: 3.8, cramped: 2.9 };
/** A field of fewer dots from top to bottom is cramped. */
const CRAMPED = 56;

export function shipSize(lens: Lens, ship: ShipState): number {
  return Math.max(SMALLEST[lens.height < CRAMPED ? 'cramped' : 'roomy'], ship.radius * lens.scaleX * 1.15);
}

export function hullPoint(offset: Offset, centre: Point, angle: number, size: number): Point {
  const sin = Math.sin(angle) * size;
  const cos = Math.cos(angle) * size;
  return { x: centre.x + offset[0] * sin + offset[1] * cos, y: centre.y + offset[0] * cos - offset[1] * sin };
}

/** The ship is drawn at so many headings. */
const HEADINGS = 64;
/** A few dots of hull cannot show an angle finely enough to aim by, so a sight lies so many sizes ahead. */
const SIGHT = [3.2, 4.6];
/** In dots. A larger ship has enough cells to be drawn in any glyph set. */
const LARGEST_SPRITE = 7;
const FLAMES = [-2, -2.4, -2.8];
const ORIGIN = { x: 0, y: 0 };

/** Solid, where everything else is hollow: a tip, and the two corners of its base. */
const SPIKES: readonly (readonly [tip: Offset, Offset, Offset])[] = [
  [NOSE, PORT, STARBOARD],
  [NOSE, [1.2, 0.05], [1.2, -0.05]],
  ...FLAMES.map(
    (tip) =>
      [
        [tip, 0],
        [-1.2, 0.35],
        [-1.2, -0.35],
      ] as const,
  ),
];
/** Each is a spike, or the first of several, but for the outline and the rings. */
const PART = {
  hull: 0,
  nose: 1,
  flames: 2,
  outline: SPIKES.length,
  shield: SPIKES.length + 1,
  halo: SPIKES.length + 2,
};
const HALO_DOTS = 14;
const PLAIN: ShipStyle = {};

function shapeOf(part: number, angle: number, size: number): Shape {
  const at = (offset: Offset) => hullPoint(offset, ORIGIN, angle, size);
  const [shape, spike] = [new Shape(), SPIKES[part]];
  if (part >= PART.shield) {
    shape.circle(0, 0, size * 2, part === PART.halo ? HALO_DOTS : undefined);
    return shape;
  }
  if (spike) shape.solid(spike.map(at));
  const lines: readonly (readonly [Offset, Offset])[] = spike ? [[[spike[1][0], 0], spike[0]]] : HULL;
  for (const [from, to] of lines) shape.line(at(from).x, at(from).y, at(to).x, at(to).y);
  return shape;
}

/** A character at a point of the ship, if there is room for it. */
function write(lens: Lens, ship: ShipState, offset: Offset, text: string, look: Look): void {
  const at = hullPoint(offset, lens.place(ship), ship.angle, shipSize(lens, ship));
  const [column, row] = [wrap(at.x, lens.width) >> 1, wrap(at.y, lens.height) >> 2];
  if (lens.surface.isClear(column, row, 1)) lens.surface.text(column, row, text, look);
}

/** Ships at one scale. */
export class ShipPicture {
  private readonly shapes = new Map<number, Shape>();

  /** `flicker` is any number that changes when the flame should. */
  draw(lens: Lens, ship: ShipState, flicker: number, withoutBraille: boolean, style = PLAIN): void {
    const { hue = 'cyan', mark, faint, hollow, other = faint } = style;
    const { surface } = lens;
    const { angle } = ship;
    const { x, y } = lens.place(ship);
    const size = shipSize(lens, ship);
    const coarse = withoutBraille && size < LARGEST_SPRITE;
    const tone = faint ? DIM[hue] : hue;
    const flame = ship.thrusting && !faint;

    if (!other && !coarse) {
      const across = size * Math.sin(angle);
      const down = size * Math.cos(angle);
      surface.pen(DIM[hue]);
      for (const ahead of SIGHT) surface.dot(x + ahead * across, y + ahead * down);
    }
    if (ship.safeTicks > 0 && !faint) surface.pen(DIM[hue]).stamp(this.shape(PART.halo, 0, size), x, y);
    if (ship.shielded && !faint) surface.pen('green').stamp(this.shape(PART.shield, 0, size), x, y);

    if (coarse) {
      drawSprite(lens, { x, y }, angle, tone, faint ? tone : 'plain', hollow);
      if (flame) write(lens, ship, [-1.4, 0], '≈', { tone: 'blue', bold: true });
      if (!other) write(lens, ship, [3.4, 0], '+', { tone: hue, bold: !faint });
    } else {
      const heading = nearestDot((angle / (2 * Math.PI)) * HEADINGS) & (HEADINGS - 1);
      if (flame) {
        const part = PART.flames + Math.floor(scatter(flicker, 0) * FLAMES.length);
        surface.pen('blue').stamp(this.shape(part, heading, size), x, y);
      }
      surface.pen(tone).stamp(this.shape(hollow ? PART.outline : PART.hull, heading, size), x, y);
      if (!faint && !hollow) surface.pen('plain').stamp(this.shape(PART.nose, heading, size), x, y);
    }
    if (mark) write(lens, ship, [-1.2, 1.8], mark, { tone, bold: !faint });
  }

  private shape(part: number, heading: number, size: number): Shape {
    const key = part * HEADINGS + heading;
    const known = this.shapes.get(key);
    if (known) return known;
    const shape = shapeOf(part, (heading / HEADINGS) * 2 * Math.PI, size);
    this.shapes.set(key, shape);
    return shape;
  }
}
