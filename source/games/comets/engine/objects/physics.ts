import type { Field } from '../field.js';
import { staticField } from './space-object.js';

export const COMET_SIZES = ['Large', 'Medium', 'Small'] as const;
export type CometSize = (typeof COMET_SIZES)[number];

/** The numbers by which the objects of one match behave. Lengths are in field units, and speeds in units a tick. */
export interface Physics {
  readonly field: Field;
  readonly ship: {
    readonly radius: number;
    /** A heading is a whole number of these steps, so that turning gathers no rounding error. */
    readonly stepsPerRadian: number;
    /** Speed gained in a tick of thrust. */
    readonly thrust: number;
    readonly topSpeed: number;
  };
  readonly shot: {
    readonly radius: number;
    /** Relative to the ship. */
    readonly speed: number;
    /** The greatest age at which a shot is still in play, in ticks. */
    readonly lifetime: number;
  };
  readonly cometRadius: Readonly<Record<CometSize, number>>;
  /** The slowest and fastest that a fragment flies, by the size of the comet that broke. */
  readonly fragmentSpeed: Readonly<Record<'Large' | 'Medium', readonly [number, number]>>;
}

export const CLASSIC_PHYSICS: Physics = {
  field: { width: 500, height: 500 },
  ship: { radius: 10, stepsPerRadian: 10, thrust: 0.1, topSpeed: 10 },
  shot: { radius: 3, speed: 3, lifetime: 180 },
  cometRadius: { Large: 40, Medium: 30, Small: 20 },
  fragmentSpeed: { Large: [2, 3], Medium: [2, 3] },
};

/** For an object made outside any match: Classic's numbers, on the field that `SpaceObject`'s statics describe. */
export const DEFAULT_PHYSICS: Physics = { ...CLASSIC_PHYSICS, field: staticField };
