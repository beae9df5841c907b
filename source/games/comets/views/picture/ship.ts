import { Shape } from '../../../../canvas/plotter.js';
import type { Hue, Tone } from '../../../../canvas/tone.js';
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

/** Solid, where everything else is hollow. */
function shapesOf(angle: number, size: number) {
  const at = (offset: Offset) => hullPoint(offset, ORIGIN, angle, size);
  const spike = (tip: Offset, ...base: Offset[]) => {
    const shape = new Shape();
    const [from, to] = [at([base[0]?.[0] ?? 0, 0]), at(tip)];
    shape.solid([tip, ...base].map(at));
    shape.line(from.x, from.y, to.x, to.y);
    return shape.withoutRepeats();
  };
  const outline = new Shape();
  for (const [from, to] of HULL.map((side) => side.map(at))) if (from && to) outline.line(from.x, from.y, to.x, to.y);
  return {
    outline: outline.withoutRepeats(),
    hull: spike(NOSE, PORT, STARBOARD),
    nose: spike(NOSE, [1.2, 0.05], [1.2, -0.05]),
    flames: FLAMES.map((tip) => spike([tip, 0], [-1.2, 0.35], [-1.2, -0.35])),
  };
}

/** Ships at one scale. */
export class ShipPicture {
  private readonly shapes = new Map<number, ReturnType<typeof shapesOf>>();

  /** `flicker` is any number that changes when the flame should. */
  draw(lens: Lens, ship: ShipState, flicker: number, withoutBraille: boolean, style: ShipStyle = {}): void {
    const { hue = 'cyan', mark, faint, hollow, other = faint } = style;
    const { surface } = lens;
    const { angle } = ship;
    const centre = lens.place(ship);
    const { x, y } = centre;
    const size = shipSize(lens, ship);
    const coarse = withoutBraille && size < LARGEST_SPRITE;
    const dim: Tone = `${hue}Dim`;
    const heading = Math.round((angle / (2 * Math.PI)) * HEADINGS) & (HEADINGS - 1);
    const shapes = this.shapes.get(heading) ?? shapesOf((heading / HEADINGS) * 2 * Math.PI, size);
    this.shapes.set(heading, shapes);
    const write = (offset: Offset, text: string, tone: Tone) => {
      const at = hullPoint(offset, centre, angle, size);
      const [column, row] = [wrap(at.x, lens.width) >> 1, wrap(at.y, lens.height) >> 2];
      if (surface.isClear(column, row, 1)) surface.text(column, row, text, { tone, bold: !faint });
    };

    surface.pen(dim);
    if (!other && !coarse)
      for (const ahead of SIGHT) surface.dot(x + ahead * size * Math.sin(angle), y + ahead * size * Math.cos(angle));
    if (ship.safeTicks > 0 && !faint) surface.circle(x, y, size * 2, 14);
    if (ship.shielded && !faint) surface.pen('green').circle(x, y, size * 2);
    const flame = ship.thrusting && !faint && shapes.flames[Math.floor(scatter(flicker, 0) * FLAMES.length)];
    if (flame && !coarse) surface.pen('orange').stamp(flame, x, y);

    if (coarse) drawSprite(lens, centre, angle, faint ? dim : hue, faint ? dim : 'plain', hollow);
    else surface.pen(faint ? dim : hue).stamp(hollow ? shapes.outline : shapes.hull, x, y);
    if (!coarse && !faint && !hollow) surface.pen('plain').stamp(shapes.nose, x, y);
    if (coarse && flame) write([-1.4, 0], '≈', 'orange');
    if (coarse && !other) write([3.4, 0], '+', hue);
    if (mark) write([-1.2, 1.8], mark, faint ? dim : hue);
  }
}
