import type { Field } from './field.js';
import type { CometSize } from './objects/physics.js';

/** Lengths are in field units, and velocities in units a tick. The radius is the one that collides. */
export interface Body {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
}

export interface ShipState extends Body {
  /** In radians, not reduced to one turn. The ship faces (sin, cos) of it. */
  readonly angle: number;
  readonly thrusting: boolean;
  readonly shielded: boolean;
  /** Ticks for which nothing can harm it yet. */
  readonly safeTicks: number;
}

export interface ShotState extends Body {
  readonly id: number;
  readonly age: number;
}

export interface CometState extends Body {
  /** The same for as long as the comet lasts, and never given to another. */
  readonly id: number;
  readonly size: CometSize;
}

/** The large, wild saucer fires at random. The small sniper aims. */
export type SaucerKind = 'wild' | 'sniper';

export interface SaucerState extends Body {
  readonly id: number;
  readonly kind: SaucerKind;
}

/** A change of gun, for a while: three shots in a fan, a faster gun, or shots that go through comets. */
export type Power = 'spread' | 'rapid' | 'pierce';
/** A power, or a full charge for the shield. */
export type PickupKind = Power | 'recharge';

export interface PickupState extends Body {
  readonly id: number;
  readonly kind: PickupKind;
  readonly ticksLeft: number;
}

/** Something that happened during the last tick. `points` is 0 in Classic, and when the player earned none. */
export type CometsEvent = Happening & {
  /** In a shared mode, whose ship or shot it was. */
  readonly seat?: number;
};

/** Only in Melee can another ship be the cause. */
export type LossCause = 'comet' | 'saucer' | 'shot' | 'hyperspace' | 'ship';

type Happening =
  | { readonly type: 'fired'; readonly ship: ShipState }
  | { readonly type: 'comet-hit'; readonly comet: CometState; readonly points: number }
  | { readonly type: 'ship-lost'; readonly ship: ShipState; readonly cause: LossCause }
  | { readonly type: 'ship-spawned'; readonly ship: ShipState }
  | { readonly type: 'shield-hit'; readonly ship: ShipState }
  | { readonly type: 'hyperspace-out'; readonly ship: ShipState }
  | { readonly type: 'hyperspace-in'; readonly ship: ShipState }
  | { readonly type: 'saucer-arrived'; readonly saucer: SaucerState }
  | { readonly type: 'saucer-left'; readonly saucer: SaucerState }
  | { readonly type: 'saucer-hit'; readonly saucer: SaucerState; readonly points: number }
  | { readonly type: 'pickup-taken'; readonly pickup: PickupState }
  | { readonly type: 'multiplier'; readonly from: number; readonly to: number }
  | { readonly type: 'extra-life' }
  | { readonly type: 'wave-started'; readonly wave: number }
  | { readonly type: 'wave-cleared'; readonly wave: number };

/** Where the ship is: in play, in hyperspace, waiting to respawn, or gone for good. */
export type ShipPhase = 'flying' | 'hyperspace' | 'respawning' | 'over';

/** What is one player's own. */
export interface PlayerState {
  readonly score: number;
  /** Counts the ship in play. */
  readonly lives: number;
  readonly shipPhase: ShipPhase;
  /** What destroyed the last ship that was lost. */
  readonly lostTo: LossCause | null;
  readonly multiplier: number;
  /** Towards the next multiplier, from 0 to 1. */
  readonly multiplierProgress: number;
  /** From 0 to 1. */
  readonly shieldCharge: number;
  readonly power: { readonly kind: Power; readonly ticksLeft: number } | null;
  /** A fan of three counts as one shot, and as one hit if any of it lands. */
  readonly shotsFired: number;
  readonly shotsHit: number;
}

export interface ArcadeState extends PlayerState {
  /** Between waves, the one that is about to start. */
  readonly wave: number;
  /** Ticks until that wave's comets appear, and 0 once they have. */
  readonly nextWaveIn: number;
  readonly saucers: readonly SaucerState[];
  readonly saucerShots: readonly ShotState[];
  readonly pickups: readonly PickupState[];
  /** Beats so far: the fraction is the phase of this one. It quickens through a wave, and rests between waves. */
  readonly heartbeat: number;
}

/** All there is to see of either mode. */
export interface CometsSnapshot {
  readonly field: Field;
  /** Ticks played. */
  readonly tick: number;
  readonly ship: ShipState | null;
  readonly shots: readonly ShotState[];
  readonly comets: readonly CometState[];
  readonly events: readonly CometsEvent[];
  readonly arcade: ArcadeState | null;
}
