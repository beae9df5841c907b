// What programs see of Comets. Fields may be added, and none is ever changed or removed.
import type { CometsEvent } from './events-api.js';

/** A disc on a field whose edges wrap, with y pointing down. Velocities are in units a frame. */
export interface Disc {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
}

export interface ShipView extends Disc {
  /** In radians. The ship faces (sin, cos) of it, so at 0 it points down, and `L` raises it. */
  angle: number;
  thrusting: boolean;
  shielded: boolean;
  /** Frames for which nothing can harm it yet. */
  safeFrames: number;
}

/** An id lasts as long as its thing does, and is never given to another in the same list. */
export interface Thing extends Disc {
  id: number;
}

export interface ShotView extends Thing {
  /** In frames. */
  age: number;
}

export interface CometView extends Thing {
  size: 'Large' | 'Medium' | 'Small';
}

/** The state of Classic, and what every other mode starts from. */
export interface CometsState {
  /** Frames played. */
  frame: number;
  outcome: 'won' | 'lost' | null;
  /** Null while the ship is not on the field. */
  ship: ShipView | null;
  shots: ShotView[];
  comets: CometView[];
  /** What the last frame did. */
  events: CometsEvent[];
}

export interface ArcadeState extends CometsState {
  score: number;
  /** Counts the ship in play. */
  lives: number;
  wave: number;
  multiplier: number;
  /** The shield's charge, from 0 to 1. */
  shield: number;
  power: 'spread' | 'rapid' | 'pierce' | null;
  saucers: (Thing & { kind: 'wild' | 'sniper' })[];
  saucerShots: ShotView[];
  pickups: (Thing & { kind: 'spread' | 'rapid' | 'pierce' | 'recharge' })[];
}

export interface CometsAction {
  /** The keys held for one frame: L and R turn, U thrusts, F fires, S shields, H jumps. "" or "-" is none. */
  keys: string;
}

/** The constants of every mode. Lengths are in field units, times in frames and angles in radians. */
export interface CometsRules {
  framesPerSecond: number;
  /** The letters that an action may hold. */
  keys: string;
  field: { width: number; height: number };
  /** `turn` is the angle of each frame of a held key, the last repeating. `drag` is the share of speed kept. */
  ship: { radius: number; thrust: number; topSpeed: number; drag: number; turn: number[] };
  /** A shot's speed is added to the ship's velocity. */
  shot: { radius: number; speed: number; lifetime: number };
  cometRadius: Record<CometView['size'], number>;
  /** How many pieces a comet breaks into, and their least and greatest speed. */
  fragments: Record<'Large' | 'Medium', { count: number; speed: number[] }>;
}

export interface ArcadeRules extends CometsRules {
  lives: number;
  points: Record<CometView['size'] | 'wild' | 'sniper', number>;
  multiplier: { highest: number; hitsPerLevel: number; missCost: number };
  /** Frames between shots while F is held, and at the least between taps; and how many may be in flight. */
  gun: Record<'plain' | 'rapid', { held: number; tapped: number; inFlight: number }>;
  shield: { frames: number; blowCost: number };
  hyperspace: { frames: number; risk: number };
  saucerShot: { radius: number; speed: number; lifetime: number };
  powerFrames: number;
}

export interface CometsOptions {
  /** The path of a layout file, or of a folder of them. */
  layout?: string;
  /** The number of a level: of that folder, or else of the built-in pack. It has a seed of its own. */
  level?: number | string;
}

/** Each mode's types, by its id. */
export interface CometsGames {
  'comets/classic': { state: CometsState; action: CometsAction; rules: CometsRules; options: CometsOptions };
  'comets/arcade': { state: ArcadeState; action: CometsAction; rules: ArcadeRules; options: { daily?: boolean } };
}
