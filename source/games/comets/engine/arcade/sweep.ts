import { gap, length, type Point } from '../field.js';
import type { Body } from '../snapshot.js';
import { FIELD } from './tuning.js';

/**
 * When, in the move that both have just made, two bodies first overlapped: from 0 to 1, or Infinity if they did not.
 * Looking along the whole move keeps a fast shot from passing through a target between ticks.
 */
export function contactTime(a: Body, b: Body): number {
  const reach = a.radius + b.radius;
  const vx = b.vx - a.vx;
  const x = gap(a.x, b.x, FIELD.width) - vx;
  if (Math.abs(x) > reach + Math.abs(vx)) return Number.POSITIVE_INFINITY;
  const vy = b.vy - a.vy;
  const y = gap(a.y, b.y, FIELD.height) - vy;

  const outside = x * x + y * y - reach * reach;
  if (outside < 0) return 0;
  const closing = -(x * vx + y * vy);
  const discriminant = closing * closing - (vx * vx + vy * vy) * outside;
  if (closing <= 0 || discriminant <= 0) return Number.POSITIVE_INFINITY;
  const time = outside / (closing + Math.sqrt(discriminant));
  return time < 1 ? time : Number.POSITIVE_INFINITY;
}

export function met(a: Body, b: Body): boolean {
  return contactTime(a, b) < 1;
}

/** The target that a body met first in its last move, apart from any that it is to pass through. */
export function firstMet<Target extends Body>(
  body: Body,
  targets: readonly Target[],
  passed?: ReadonlySet<Body>,
): Target | undefined {
  let first: Target | undefined;
  let earliest = 1;
  for (const target of targets) {
    const time = contactTime(body, target);
    if (time < earliest && !passed?.has(target)) {
      first = target;
      earliest = time;
    }
  }
  return first;
}

/** The least free space between a body and any of the others over the next `ticks`, if all hold their course. */
export function clearanceAround(body: Body, others: readonly Body[], ticks: number): number {
  let clearance = Number.POSITIVE_INFINITY;
  for (const other of others) {
    const x = gap(body.x, other.x, FIELD.width);
    const y = gap(body.y, other.y, FIELD.height);
    const vx = other.vx - body.vx;
    const vy = other.vy - body.vy;
    const nearestAt = Math.min(ticks, Math.max(0, -(x * vx + y * vy) / (vx * vx + vy * vy || 1)));
    clearance = Math.min(clearance, length(x + vx * nearestAt, y + vy * nearestAt) - body.radius - other.radius);
  }
  return clearance;
}

export function atRest({ x, y }: Point, radius: number): Body {
  return { x, y, vx: 0, vy: 0, radius };
}
