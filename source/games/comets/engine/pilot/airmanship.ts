import { PHYSICS } from '../arcade/tuning.js';
import { CLASSIC_PHYSICS, type Physics } from '../objects/physics.js';

/** What the pilot knows of a mode's ship, and how it likes to fly it. Units, ticks and radians, as in `Physics`. */
export interface Airmanship {
  readonly physics: Physics;
  /** In a typical tick of a turn. */
  readonly turnRate: number;
  /** A heading this close to the one wanted is left alone. */
  readonly steady: number;
  /** How far ahead it looks for collisions. */
  readonly horizon: number;
  /** The free space that it likes around the ship. */
  readonly margin: number;
  /** The length of a dodge's burn. */
  readonly burn: number;
  /** Ticks between its shots. */
  readonly reload: number;
  /** It takes no shot that would fly for longer than this. */
  readonly longestShot: number;
  /** It closes in on a target further off than this. */
  readonly range: number;
  /** It will not break a comet within this much free space, for fear of the fragments. */
  readonly blastRoom: number;
  /** It thrusts towards a goal up to this speed. */
  readonly cruise: number;
  /** It turns to brake above this speed, which matters where there is no drag. */
  readonly tooFast: number;
}

export const AIRMANSHIP: Readonly<Record<'classic' | 'arcade', Airmanship>> = {
  classic: {
    physics: CLASSIC_PHYSICS,
    turnRate: 0.1,
    steady: 0.051,
    horizon: 60,
    margin: 12,
    burn: 16,
    reload: 5,
    longestShot: 110,
    range: 260,
    blastRoom: 115,
    cruise: 0.6,
    tooFast: 1.2,
  },
  arcade: {
    physics: PHYSICS,
    turnRate: 0.06,
    steady: 0.025,
    horizon: 60,
    margin: 14,
    burn: 20,
    reload: 20,
    longestShot: 36,
    range: 230,
    blastRoom: 15,
    cruise: 2.2,
    tooFast: 5,
  },
};
