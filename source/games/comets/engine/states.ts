import type { Comet } from './objects/comet.js';
import type { Ship } from './objects/ship.js';
import type { Shot } from './objects/shot.js';
import type { CometState, ShipState, ShotState } from './snapshot.js';

// Copies of the live objects as plain data, which later ticks do not change.

export function cometState({ id, size, x, y, vx, vy, radius }: Comet): CometState {
  return { id, size, x, y, vx, vy, radius };
}

export function shotState({ id, x, y, vx, vy, radius, age }: Shot): ShotState {
  return { id, x, y, vx, vy, radius, age };
}

export function shipState(
  { x, y, vx, vy, radius, angle }: Ship,
  { thrusting, shielded, safeTicks }: Pick<ShipState, 'thrusting' | 'shielded' | 'safeTicks'>,
): ShipState {
  return { x, y, vx, vy, radius, angle, thrusting, shielded, safeTicks };
}
