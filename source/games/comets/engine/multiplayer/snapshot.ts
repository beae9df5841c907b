import type { PlayerKind } from '../../../../kit/rules/rules.js';
import type { Point } from '../field.js';
import type { ArcadeState, CometsSnapshot, LossCause, PlayerState, ShipState, ShotState } from '../snapshot.js';

/** Where a pilot who is out waits for a team-mate. */
export interface Beacon extends Point {
  readonly radius: number;
  /** How far the rescue has come, from 0 to 1. */
  readonly progress: number;
}

export interface SeatState {
  readonly seat: number;
  readonly sitter: PlayerKind;
  /** How many ticks had been played before the one that seated them. */
  readonly since: number;
  /** What their result would say now. In Co-op that is the crew's points since they sat down. */
  readonly score: number;
  readonly ship: ShipState | null;
  readonly shots: readonly ShotState[];
  readonly player: PlayerState;
  /** Rivals downed, or team-mates brought back. */
  readonly feats: number;
  readonly losses: number;
  readonly beacon: Beacon | null;
}

/** Something worth a line of text, which happened to the sitter of `seat`. */
export interface Deed {
  readonly tick: number;
  readonly what: LossCause | 'joined' | 'revived';
  readonly seat: number;
  /** The rival or team-mate who did it. */
  readonly by: number | null;
  /** What it earned them. */
  readonly points: number;
  readonly at: Point;
}

export interface Round {
  readonly ticksLeft: number;
  /** The seat that carries the bounty. */
  readonly leader: number | null;
}

/** All there is to see of Melee or Co-op. What is one player's in a solo game is here the first seat's. */
export interface SharedSnapshot extends CometsSnapshot {
  readonly arcade: ArcadeState;
  /** By seat, with null for an empty one. */
  readonly seats: readonly (SeatState | null)[];
  /** The last few, oldest first, among those who are still seated. */
  readonly deeds: readonly Deed[];
  /** Only in Melee. */
  readonly round: Round | null;
  /** Of all who ever sat. */
  readonly totalScore: number;
}

export const NOBODY: PlayerState = {
  score: 0,
  lives: 0,
  shipPhase: 'over',
  lostTo: null,
  multiplier: 1,
  multiplierProgress: 0,
  shieldCharge: 0,
  power: null,
  shotsFired: 0,
  shotsHit: 0,
};

/** The same moment, with another seat's ship, shots and gauges as the player's. */
export function seenFrom(snapshot: SharedSnapshot, seat: number): SharedSnapshot {
  const own = snapshot.seats[seat];
  const arcade = { ...snapshot.arcade, ...(own?.player ?? NOBODY) };
  return { ...snapshot, ship: own?.ship ?? null, shots: own?.shots ?? [], arcade };
}

export function occupied({ seats }: SharedSnapshot): SeatState[] {
  return seats.filter((seat) => seat !== null);
}
