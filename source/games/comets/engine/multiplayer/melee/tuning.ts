import { PHYSICS, TICKS_PER_SECOND } from '../../arcade/tuning.js';
import type { Physics } from '../../objects/physics.js';

// In the units of Arcade's tuning, which holds for all that is not here.

export const MELEE = {
  seats: 8,
  fill: 4,
  roundTicks: 180 * TICKS_PER_SECOND,
  respawnDelay: 2 * TICKS_PER_SECOND,
  /** Or until it fires. */
  safeTicks: 3 * TICKS_PER_SECOND,
} as const;

/** Shots are slower than Arcade's and reach a third of the field, so that one can be dodged and nobody snipes. */
export const MELEE_PHYSICS: Physics = { ...PHYSICS, shot: { radius: 4, speed: 8, lifetime: 38 } };

/** Nothing takes points away, so nobody gains by leaving early. */
export const MELEE_POINTS = {
  comet: 5,
  rival: 100,
  /** On top, for the leader, who must have at least `rival` points. */
  bounty: 100,
} as const;

/** The comets are cover and a hazard, and few enough that eight ships stand out among them. */
export const SHOWERS = {
  comets: 2,
  /** The next shower comes when no more than so many comets are left. */
  whenLeft: 2,
} as const;
