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
  /** What each upgrade does at each of its ranks, in words. */
  upgrades: Record<UpgradeName, string[]>;
  points: Record<'Large' | 'Medium' | 'Small' | 'armoured' | 'explosive' | 'hunter' | 'saucer' | 'segment', number>;
  explosive: { fuse: number; blast: number };
  /** The pull on the ship at its centre, which fades to nothing at `reach`. */
  well: { reach: number; pull: number };
}

export interface VoyageGames {
  'comets/voyage': { state: VoyageState; action: CometsAction; rules: VoyageRules; options: { daily?: boolean } };
}

declare module '../../../kit/game/published.js' {
  interface Games extends VoyageGames {}
}
