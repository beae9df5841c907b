// In the units of Arcade's tuning, which holds for all that is not here.

export const COOP = {
  seats: 4,
  fill: 2,
  /** One fewer than in Arcade, since a team-mate can bring one back. */
  lives: 2,
  /** The large comets that each pilot after the first adds to a wave. */
  cometsPerMate: 2,
} as const;

export const RESCUE = {
  /** A team-mate's centre must be this near the beacon. */
  radius: 66,
  /** For so long in all. One slow pass is enough. */
  ticks: 40,
} as const;
