import type { Point } from '../field.js';
import type { ArcadeState, Body, CometsSnapshot } from '../snapshot.js';
import type { Twist } from './setup.js';
import type { ShipId } from './ships.js';
import type { Upgrade } from './upgrades.js';

export type Boss = 'bastion' | 'serpent' | 'pulsar';
/** The foes that a voyage meets one at a time. */
export type Newcomer = 'armoured' | 'explosive' | 'hunter' | 'well' | 'saucer';
/** A boss's kind is its heart or head. Its other parts are plates, segments and the sparks of a beam. */
export type FoeKind = Newcomer | Boss | 'plate' | 'segment' | 'spark';

/** Whether a shot harms a foe, stops at it, or flies through it. */
export type Guard = 'open' | 'shut' | 'hollow';

export interface FoeState extends Body {
  readonly id: number;
  readonly kind: FoeKind;
  readonly guard: Guard;
  /** Hits that it can yet take. */
  readonly health: number;
  /** Ticks until it strikes, while it shows that it will, and else 0. */
  readonly warning: number;
  /** A unit vector: where it will strike, or the way it faces. */
  readonly facing: Point;
}

export interface GearState extends Body {
  /** A moon rests for a while after it strikes. */
  readonly kind: 'ember' | 'mine' | 'moon' | 'resting moon';
}

/** Where a meteor will land. A ship is lost if its centre is within the radius then. */
export interface MeteorState extends Point {
  readonly radius: number;
  /** Ticks until it lands. */
  readonly warning: number;
  /** Whether the ring still moves with the ship. */
  readonly following: boolean;
}

export type VoyageEvent =
  | { readonly type: 'foe-hit'; readonly foe: FoeState }
  | { readonly type: 'foe-destroyed'; readonly foe: FoeState; readonly points: number }
  | { readonly type: 'blast'; readonly at: Body; readonly hostile: boolean }
  | { readonly type: 'bonus'; readonly for: 'speed' | 'ships'; readonly points: number };

export type Killer = FoeKind | 'comet' | 'shot' | 'blast' | 'meteor' | 'hyperspace';

/** What a wave is known for: its boss, or the foe that is commonest in it. */
export interface Billing {
  readonly star: Boss | Newcomer | 'comet';
  readonly isNew: boolean;
}

export interface VoyageState {
  readonly twist: Twist | null;
  readonly ship: ShipId;
  /** Null under the first rules, which had no tiers. */
  readonly tier: number | null;
  /** In the order taken. One that is there twice is at its second rank. */
  readonly upgrades: readonly Upgrade[];
  /** While there is one, nothing moves until a command picks from it. */
  readonly offer: readonly Upgrade[] | null;
  /** Of this wave, or of the next while there is an offer. */
  readonly billing: Billing;
  readonly foes: readonly FoeState[];
  readonly meteor: MeteorState | null;
  readonly gear: readonly GearState[];
  /** What is left of the boss or of the wave's squads, from 1 to 0. */
  readonly left: number;
  readonly ramming: boolean;
  readonly canBlink: boolean;
  readonly killer: Killer | null;
  readonly events: readonly VoyageEvent[];
}

/** Every hostile shot is among `arcade.saucerShots`. */
export interface VoyageSnapshot extends CometsSnapshot {
  readonly arcade: ArcadeState;
  readonly voyage: VoyageState;
}
