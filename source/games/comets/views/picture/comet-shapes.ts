import { Shape } from '../../../../kit/canvas/shape.js';
import { length } from '../../engine/field.js';
import type { CometSize } from '../../engine/objects/physics.js';
import type { CometState } from '../../engine/snapshot.js';
import { scatter } from './scatter.js';

// Radii are in dots here, and each shape's origin is the comet's centre. Each can be drawn into an empty shape that is used again.

const CORNERS: Record<CometSize, number> = { Large: 11, Medium: 9, Small: 7 };
/** The thickness of the bright side, in radii. */
const CRESCENT = 0.2;
/** The tail's length beyond the rim, in radii and in ticks of travel; and a streak's, in field units. */
const TAIL = { radii: 1.1, ticks: 24, streak: 12 };

export function rockOf({ id, size, vx, vy }: CometState, radius: number, turned: number, shape = new Shape()): Shape {
  const corners = CORNERS[size];
  const speed = length(vx, vy) || 1;
  let lastX = 0;
  let lastY = 0;
  for (let corner = 0; corner <= corners; corner++) {
    const which = corner % corners;
    const angle = turned + ((which + 0.5 * scatter(id, which + 100)) / corners) * 2 * Math.PI;
    // Most corners lie about on the circle that collides, and a few are dents.
    const chance = scatter(id, which);
    const reach = radius * (chance < 0.22 && size !== 'Small' ? 0.76 : 0.92 + 0.14 * chance);
    const x = reach * Math.sin(angle);
    const y = reach * Math.cos(angle);
    // The leading side glows: the same edge again and again, further back, makes a crescent.
    const thickness = (y - lastY) * vx < (x - lastX) * vy ? radius * CRESCENT + 0.3 : 0;
    for (let back = 0; corner > 0 && back <= thickness; back += 0.8) {
      const backX = (back * vx) / speed;
      const backY = (back * vy) / speed;
      shape.line(lastX - backX, lastY - backY, x - backX, y - backY);
    }
    lastX = x;
    lastY = y;
  }
  return shape;
}

export function cratersOf({ id }: CometState, radius: number, turned: number, shape = new Shape()): Shape {
  for (let crater = Math.min(3, Math.floor(radius / 6)); crater > 0; crater--) {
    const angle = turned + crater * 2.7 + scatter(id, -3) * 6;
    // Of unlike sizes at unlike distances, or three make a face.
    const away = radius * (0.2 + 0.13 * crater);
    const x = Math.round(away * Math.sin(angle));
    const y = Math.round(away * Math.cos(angle));
    shape.circle(x, y, radius * (0.25 - 0.06 * crater));
  }
  return shape;
}

/** Streaks of dust lie still along the comet's path and wear away, the outer ones first. Still dust costs no bytes. */
export function tailOf(comet: CometState, scale: number, x: number, y: number, shape = new Shape()): Shape {
  const speed = length(comet.vx, comet.vy);
  const forwardX = comet.vx / speed;
  const forwardY = comet.vy / speed;
  const radius = comet.radius * scale;
  const longest = radius * (1 + TAIL.radii) + Math.min(speed, 3) * scale * TAIL.ticks;
  const travelled = x * forwardX + y * forwardY;
  const streakDots = Math.ceil(scale * TAIL.streak);
  const streaksPerDot = Math.max(0.55, radius / (2.2 * streakDots));
  // The centre is rounded to a dot, and the dust must not move with that.
  const offX = x - Math.round(x);
  const offY = y - Math.round(y);
  for (let streak = Math.ceil((travelled - longest) * streaksPerDot); streak < travelled * streaksPerDot; streak++) {
    const side = scatter(comet.id, streak) * 2 - 1;
    const aside = side * radius * 0.85;
    const lasts = longest * (1 - 0.55 * side * side) * (0.45 + 0.55 * scatter(streak, comet.id));
    const from = travelled - streak / streaksPerDot;
    for (let behind = from; behind < Math.min(lasts, from + streakDots - 0.5); behind++) {
      if (behind * behind + aside * aside < radius * radius * 1.15) continue;
      shape.dot(offX - behind * forwardX - aside * forwardY, offY - behind * forwardY + aside * forwardX);
    }
  }
  return shape;
}
