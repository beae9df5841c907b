// What programs see of Voyage. Fields may be added, and none is ever changed or removed.
import type { ArcadeRules, ArcadeState, CometsAction, Disc, Thing } from './api.js';

export type UpgradeName =
  | 'fan'
  | 'tail'
  | 'lance'
  | 'seekers'
  | 'flak'
  | 'cannon'
  | 'anchor'
  | 'torch'
  | 'ram'
  | 'mines'
  | 'blink'
  | 'moon'
  | 'graze'
  | 'shockwave'
  | 'reflex';

export type TwistName = 'glass' | 'powder' | 'ice' | 'hunted' | 'undertow' | 'iron' | 'wind';

export type ShipName = 'dart' | 'moth' | 'skate';

/** Where a meteor will land. A ship whose centre is within the radius then is lost, shielded or not. */
export interface MeteorView {
  x: number;
  y: number;
  radius: number;
  /** Frames until it lands. */
  warning: number;
  /** Whether the ring still moves with the ship, as it does until that thrusts or jumps. */
  following: boolean;
}

export interface FoeView extends Thing {
  /** The last six are the bosses and their parts. A beam is a row of sparks. */
  kind:
    | 'armoured'
    | 'explosive'
    | 'hunter'
    | 'well'
    | 'saucer'
    | 'bastion'
    | 'plate'
    | 'serpent'
    | 'segment'
    | 'pulsar'
    | 'spark';
  /** Whether a shot harms it, stops at it, or flies through it. */
  guard: 'open' | 'shut' | 'hollow';
  /** Hits that it can yet take. */
  health: number;
  /** Frames until it strikes, while it shows that it will, and else 0. */
  warning: number;
  /** A unit vector: where it will strike, or the way it faces. */
  facing: { x: number; y: number };
}

/** Saucers are among `foes`, and every hostile shot is among `saucerShots`. `saucers` and `pickups` are empty. */
export interface VoyageState extends ArcadeState {
  /** In the order taken. One that is there twice is at its second rank. */
  upgrades: UpgradeName[];
  /** While there is one, nothing moves until the key A, B or C picks its first, second or third. */
  offer: UpgradeName[] | null;
  foes: FoeView[];
  meteor: MeteorView | null;
  /** The player's own. A moon rests for a while after it strikes. */
  gear: (Disc & { kind: 'ember' | 'mine' | 'moon' | 'resting moon' })[];
  /** Whether H would dash now. */
  canBlink: boolean;
}

export interface VoyageRules extends Omit<ArcadeRules, 'powerFrames' | 'points'> {
  waves: number;
  bossEvery: number;
  /** The fleet for each act, which runs up to a boss. */
  ships: number[];
  twist: TwistName | null;
  /** `ship` holds the way it flies. */
  shipName: ShipName;
  tier: number;
  /** The points for winning, which are more than any loss can score. */
  homeBonus: number;
  /** What each upgrade does at each of its ranks, in words. */
  upgrades: Record<UpgradeName, string[]>;
  points: Record<'Large' | 'Medium' | 'Small' | 'armoured' | 'explosive' | 'hunter' | 'saucer' | 'segment', number>;
  explosive: { fuse: number; blast: number };
  /** The pull on the ship at its centre, which fades to nothing at `reach`. */
  well: { reach: number; pull: number };
}

export interface VoyageOptions {
  daily?: boolean;
  ship?: ShipName;
  /** From 1 to 5. */
  tier?: number | string;
}

export interface VoyageGames {
  'comets/voyage': { state: VoyageState; action: CometsAction; rules: VoyageRules; options: VoyageOptions };
}
