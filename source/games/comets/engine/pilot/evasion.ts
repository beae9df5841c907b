import { length, type Point } from '../field.js';
import { TAU } from '../sine.js';
import type { Body } from '../snapshot.js';
import type { Airmanship } from './airmanship.js';
import { type Blip, type Contact, Heading } from './radar.js';

const DIRECTIONS = 12;
const COMPASS = Array.from({ length: DIRECTIONS }, (_, index) => new Heading((index * TAU) / DIRECTIONS));

// What a manoeuvre costs, next to a `risk` of about 1 for grazing a comet at the horizon.
const COST_PER_RADIAN = 0.08;
const COST_PER_SPEED = 0.06;

/** The turn after which a burn leaves the ship safest. Given a direction, it picks only among burns that lead that way. */
export function chooseEscape(
  blips: readonly Blip[],
  ship: Body,
  heading: Heading,
  style: Airmanship,
  towards?: Point,
): number {
  const boost = style.burn * style.physics.ship.thrust;
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (const way of [heading, ...COMPASS]) {
    if (towards && way.x * towards.x + way.y * towards.y <= 0) continue;
    const turn = heading.turnTo(way.x, way.y);
    const speed = length(ship.vx + way.x * boost, ship.vy + way.y * boost);
    const cost = risk(blips, way, turn, style) + COST_PER_RADIAN * Math.abs(turn) + COST_PER_SPEED * speed;
    if (cost < least) {
      best = turn;
      least = cost;
    }
  }
  return best;
}

/**
 * How closely and how soon things pass if the ship turns and then burns along `way`; 0 if all keep their distance.
 * The burn is taken as one kick at its midpoint, which makes the path two straight lines.
 */
export function risk(blips: readonly Blip[], way: Heading, turn: number, style: Airmanship): number {
  const { physics, burn, horizon } = style;
  const kickAt = Math.abs(turn) / style.turnRate + burn / 2;
  const boost = burn * physics.ship.thrust;
  let total = 0;
  for (const blip of blips) {
    if (blip.kind === 'whole' && blip.doomedIn < burn / 2) continue;
    const { x, y, vx, vy, radius } = blip;
    const kicked = { x: x + vx * kickAt, y: y + vy * kickAt, vx: vx - way.x * boost, vy: vy - way.y * boost, radius };
    total += passRisk(blip, 0, kickAt, style) + passRisk(kicked, kickAt, horizon + burn, style);
  }
  return total;
}

/** For one straight stretch of the path, with the contact as it is at the stretch's start. */
function passRisk({ x, y, vx, vy, radius }: Contact, from: number, until: number, style: Airmanship): number {
  const nearestAfter = Math.max(0, Math.min(until - from, -(x * vx + y * vy) / (vx * vx + vy * vy || 1)));
  const clearance = length(x + vx * nearestAfter, y + vy * nearestAfter) - radius - style.physics.ship.radius;
  const intrusion = Math.max(0, 1 - clearance / (2 * style.margin));
  return (intrusion * intrusion * style.horizon) / (from + nearestAfter + style.burn);
}
