// Lengths are in field units, times in ticks, speeds in units a tick, and angles in radians. The field, the ship and
// the plain comets are Arcade's.

export const RUN = {
  waves: 15,
  bossEvery: 5,
  /** The fleet for each act, which runs up to a boss. */
  ships: [6, 5, 4],
  /** Before a wave, and after it. */
  pause: 130,
  lull: 100,
  /** The ship is safe for so long once a boss appears. */
  bossGrace: 90,
} as const;

export const SQUADS = {
  /**
   * For each wave: how many squads come, what each may cost, how fast its comets are, and how few targets must be left
   * for the next squad to come early. A boss comes alone.
   */
  // biome-ignore format: an act to a row
  byWave: [
    [5, 4, 0.8, 2], [5, 5, 0.85, 2], [6, 6, 0.9, 2], [6, 6, 0.95, 2], [0, 0, 1, 0],
    [8, 7, 1.05, 2], [8, 8, 1.1, 2], [8, 9, 1.2, 2], [9, 10, 1.3, 2], [0, 0, 1.3, 0],
    [7, 14, 1.7, 7], [7, 16, 1.9, 8], [7, 18, 2.1, 9], [8, 20, 2.3, 10], [0, 0, 2.3, 0],
  ],
  cost: { comet: 2, armoured: 3, explosive: 1, hunter: 2, saucer: 2 },
  /** The longest wait for the next squad. */
  every: 780,
} as const;

export const BOUNTY = {
  armoured: 150,
  explosive: 100,
  hunter: 250,
  saucer: 200,
  segment: 300,
  boss: 3000,
  /** For each second by which a wave is cleared within `par` seconds. */
  second: 200,
  par: 90,
  /** For each ship in hand when a boss falls. */
  ship: 10_000,
  /** For a win. It is more than all the rest can come to, so that any win outranks any loss. */
  home: 3_000_000,
} as const;

/** From this pace on, saucers are snipers, and they and hunters take so many more hits. */
export const VETERANS = { from: 1.5, health: 3 } as const;

export const ARMOURED = {
  radius: 42,
  plates: 4,
  /** The cosine of the angle from its course that the plates cover. */
  cover: -0.3,
} as const;
export const EXPLOSIVE = {
  radius: 27,
  fuse: 60,
  blast: 125,
  /** The share of its speed that it keeps each tick, once lit. */
  drag: 0.93,
} as const;
export const HUNTER = {
  radius: 20,
  health: 2,
  stalk: 150,
  stalkSpeed: 1.3,
  aim: 45,
  dash: 60,
  dashSpeed: 5.5,
} as const;
/** Its pull fades to nothing at `reach`, and is always weaker than the ship's thrust of 0.13. */
export const WELL = { radius: 20, reach: 230, pull: 0.065, onShots: 8, speed: 0.25 } as const;

export const METEOR = {
  /** `wait` runs from one's landing to the next one's ring, and `warning` from the ring to its landing. */
  usual: { wait: 480, warning: 180 },
  storm: { wait: 150, warning: 90 },
  /** From rest, the Dart leaves the ring in 40 ticks of thrust. */
  radius: 85,
} as const;

/** A boss takes no more harm for so long after a hit, so that no mix of upgrades ends it at a stroke. */
export const FLINCH = 8;
export const BASTION = { radius: 52, health: 70, ring: 96, plate: 22, spin: 0.011, cycle: 270, warning: 50 } as const;
export const SERPENT = {
  radius: 24,
  segments: 11,
  health: 7,
  headHealth: 20,
  spacing: 44,
  skews: [-0.5, -0.25, 0, 0.25, 0.5],
  cycle: 220,
  warning: 50,
} as const;
export const PULSAR = {
  radius: 46,
  health: 80,
  open: 270,
  warning: 70,
  sweep: 240,
  spin: 0.011,
  beams: 3,
  sparks: 7,
  /** Between sparks: too little for a ship to pass. */
  apart: 40,
} as const;
