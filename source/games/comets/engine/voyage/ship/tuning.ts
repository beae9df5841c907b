// The upgrades' numbers, in the units of the voyage's own. A pair in brackets is for the first and second rank.

export const GUNS = {
  fan: {
    angles: [
      [0.2, -0.2],
      [0.2, -0.2, 0.42, -0.42],
    ],
    ticks: 22,
  },
  /** In quarter turns. */
  tail: [[2], [1, 2, 3]],
  seekers: {
    sight: 170,
    turn: [0.12, 0.45],
    /** The cosine of the angle from its course within which a shot looks. */
    cone: [0.6, -1],
  },
  flak: 50,
  cannon: { radius: 11, harm: 2, kick: 0.6, backBlast: 55, reload: { plain: 22, rapid: 11 } },
} as const;

export const GEAR = {
  /** It bites after so long without thrust. */
  anchor: { after: 45, drag: 0.88, refill: 0.1 },
  torch: { every: 4, speed: 3, radius: 14, ticks: [28, 110] },
  ram: { speed: 3, harm: 4, blast: 90, safeTicks: 20 },
  mines: { apart: 170, most: 5, radius: 26, blast: 95 },
  blink: { reach: 190, recharge: 150, safeTicks: 25, blast: 120 },
  moon: { orbit: 62, radius: 13, spin: 0.07, rest: 70 },
  graze: { clearance: 32, refill: 0.45, rapid: 90 },
  shockwave: 130,
  /** The share of a full charge that a save takes. */
  reflex: { cost: [1, 0.5], safeTicks: 60 },
  /** The shots in a ring. */
  ring: 8,
} as const;

/** The number for an upgrade's rank, from a pair. */
export const forRank = <Value>(pair: readonly [Value, Value], rank: number): Value => pair[rank > 1 ? 1 : 0];
