// What programs see of Melee and Co-op. Fields may be added, and none is ever changed or removed.
import type { ArcadeRules, ArcadeState, CometsAction, ShipView, ShotView } from './api.js';

/** Where a pilot who is out waits. `progress` runs from 0 to 1 while a team-mate's centre is within the radius. */
export interface BeaconView {
  x: number;
  y: number;
  radius: number;
  progress: number;
}

export interface OtherView {
  seat: number;
  /** A person or a program, or else the strength of a built-in bot. */
  sitter: 'player' | 'easy' | 'fair' | 'hard';
  /** Their own points. */
  score: number;
  lives: number;
  ship: ShipView | null;
  shots: ShotView[];
  /** Always null in Melee. */
  beacon: BeaconView | null;
}

/** Arcade's fields are those of the seat that is asked, and so is `outcome`. */
export interface SharedState extends ArcadeState {
  seat: number;
  /** Every other seat that is taken. */
  others: OtherView[];
}

/** There are no saucers, and `lives`, `wave` and `multiplier` stay at 1. */
export interface MeleeState extends SharedState {
  framesLeft: number;
  /** The seat that carries the bounty. */
  leader: number | null;
}

export interface CoopState extends SharedState {
  crewScore: number;
  beacon: BeaconView | null;
}

export interface MeleeRules extends ArcadeRules {
  seats: number;
  roundFrames: number;
  respawnFrames: number;
  /** A new ship is safe for so long, or until it fires. */
  safeFrames: number;
  /** For downing a rival, and on top of that for the leader. */
  rivalPoints: number;
  bounty: number;
}

export interface CoopRules extends ArcadeRules {
  seats: number;
  /** The large comets that each pilot after the first adds to a wave. */
  cometsPerMate: number;
  rescue: { radius: number; frames: number };
}

export interface SharedCometsGames {
  'comets/melee': { state: MeleeState; action: CometsAction; rules: MeleeRules; options: object };
  'comets/coop': { state: CoopState; action: CometsAction; rules: CoopRules; options: object };
}
