import type { Field } from '../field.js';
import type { Physics } from '../objects/physics.js';

// Lengths are in field units, times in ticks, speeds in units a tick, and angles in radians.

export const TICKS_PER_SECOND = 60;

/** Six units to a braille dot in a terminal of 80×24. */
export const FIELD: Field = { width: 936, height: 480 };

export const PHYSICS: Physics = {
  field: FIELD,
  ship: { radius: 18, stepsPerRadian: 110, thrust: 0.13, topSpeed: 7 },
  shot: { radius: 4, speed: 10, lifetime: 45 },
  cometRadius: { Large: 54, Medium: 33, Small: 18 },
  fragmentSpeed: { Large: [0.9, 1.6], Medium: [1.2, 2.3] },
};

export const HANDLING = {
  /** Steps turned on each tick of a held key, the last repeating: 1.6° for a tap, rising to 250° a second. */
  turnRamp: [3, 3, 4, 5, 6, 7, 8],
  /** The share of its speed that the ship keeps each tick. */
  drag: 0.99,
  /** Half a turn, so that a new ship points up. */
  startHeading: 346,
} as const;

export const LIVES = {
  atStart: 3,
  /** Points to the first extra life. Each later one takes this many more than the one before. */
  extraStep: 20_000,
  /** From the last ship's loss to the outcome. */
  epilogue: 90,
} as const;

export const RESPAWN = {
  delay: 90,
  /** Free space around the spot, now and for `lookAhead` ticks. */
  clearance: 70,
  lookAhead: 60,
  /** After so long a further wait for the centre, the ship takes the roomiest spot instead. */
  patience: 120,
  safeTicks: 150,
} as const;

export const HYPERSPACE_JUMP = {
  away: 48,
  /** The chance of breaking up on return. */
  risk: 1 / 6,
  /** The ship returns at the roomiest of this many random spots. */
  spots: 6,
  safeTicks: 30,
} as const;

export const SHIELDING = {
  /** Ticks of use in a full charge. */
  charge: 150,
  /** The further cost of a blow. */
  blow: 30,
  /** The least speed at which the ship leaves a comet that it bounced off. */
  rebound: 1.5,
} as const;

export const GUN = {
  /** Ticks between shots while the key is held, and at the least between taps; and how many may be in flight. */
  plain: { held: 12, tapped: 6, inFlight: 4 },
  rapid: { held: 5, tapped: 4, inFlight: 10 },
  /** How long a tap waits for the gun to be ready. */
  buffer: 30,
  /** The angles of the spread gun's fan. */
  fan: [0, 0.17, -0.17],
} as const;

export const POINTS = { Large: 20, Medium: 50, Small: 100, wild: 200, sniper: 1000 } as const;

export const MULTIPLIER = {
  highest: 5,
  /** A hit adds 1 to the streak. */
  streakPerLevel: 10,
  missCost: 2,
} as const;

export const WAVES = {
  firstCount: 4,
  mostComets: 11,
  speed: [0.7, 1.2],
  /** Each wave's comets and fragments are faster by this share of the first wave's speed, without limit. */
  speedUp: 0.22,
  firstPause: 60,
  pause: 150,
  /** Free space between the ship and a comet as it appears, and for `lookAhead` ticks after. */
  clearance: 90,
  lookAhead: 30,
} as const;

export const HEARTBEAT = {
  /** In beats a second. */
  slowest: 0.9,
  fastest: 2.6,
  /** How long it takes to go from one to the other. */
  rise: 2400,
} as const;

export const SAUCERS = {
  wild: { radius: 27, speed: 1.7, reload: 55 },
  sniper: { radius: 18, speed: 2.3, reload: 70 },
  /** Before the first wave's first saucer. Each wave, and each saucer of a wave, takes `sooner` off the wait. */
  wait: 780,
  sooner: 60,
  shortestWait: 300,
  /** Free space as it appears: to the ship, and to any comet. */
  shipRoom: 160,
  cometRoom: 30,
  /** From its arrival to its first shot. */
  holdFire: 60,
  /** Ticks between changes of course. */
  leg: 40,
  /** Its speed up or down on a slanting leg, as a share of its speed across. */
  slant: 0.7,
  shot: { radius: 4, speed: 4.2, lifetime: 100 },
  /** The chance of a sniper grows with the score, and is certain from here. */
  onlySnipersFrom: 30_000,
  /** So is it after this many saucers in one wave, so that nobody can linger for ever. */
  onlySnipersAfter: 3,
  /** The most that a sniper's aim is off: `worst` at no score, falling to `best` at `bestFrom` points. */
  aim: { worst: 0.45, best: 0.04, bestFrom: 100_000 },
} as const;

export const PICKUPS = {
  /** One is dropped by every saucer that the player destroys, and by every so many comets. */
  everyComets: 40,
  radius: 18,
  speed: 0.5,
  lifetime: 600,
  powerTicks: 600,
} as const;
