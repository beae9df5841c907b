import { length } from '../field.js';
import { TAU } from '../sine.js';
import type { Body } from '../snapshot.js';
import type { Airmanship } from './airmanship.js';
import { type Blip, Heading } from './radar.js';

const DIRECTIONS = 12;
const COMPASS = Array.from({ length: DIRECTIONS }, (_, index) => new Heading((index * TAU) / DIRECTIONS));

// What a manoeuvre costs, next to a `risk` of about 1 for grazing a comet at the horizon.
const COST_PER_RADIAN = 0.08;
const COST_PER_SPEED = 0.06;

/** The turn after which a burn leaves the ship safest. */
export function chooseEscape(blips: readonly Blip[], ship: Body, heading: Heading, style: Airmanship): number {
  const boost = style.burn * style.physics.ship.thrust;
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (const way of [heading, ...COMPASS]) {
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
  const { physics, burn, horizon, margin } = style;
  const kickAt = Math.abs(turn) / style.turnRate + burn / 2;
  const boost = burn * physics.ship.thrust;
  let total = 0;
  for (const { x, y, vx, vy, radius, kind, doomedIn } of blips) {
    if (kind === 'whole' && doomedIn < burn / 2) continue;
    const reach = radius + physics.ship.radius;
    const pass = (x: number, y: number, vx: number, vy: number, from: number, until: number) => {
      const after = Math.max(0, Math.min(until - from, -(x * vx + y * vy) / (vx * vx + vy * vy || 1)));
      const intrusion = 1 - (length(x + vx * after, y + vy * after) - reach) / (2 * margin);
      return intrusion > 0 ? (intrusion * intrusion * horizon) / (from + after + burn) : 0;
    };
    total += pass(x, y, vx, vy, 0, kickAt);
    total += pass(x + vx * kickAt, y + vy * kickAt, vx - way.x * boost, vy - way.y * boost, kickAt, horizon + burn);
  }
  return total;
}
