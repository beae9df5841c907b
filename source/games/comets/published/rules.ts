import {
  GUN,
  HANDLING,
  HYPERSPACE_JUMP,
  LIVES,
  MULTIPLIER,
  PHYSICS,
  PICKUPS,
  POINTS,
  SAUCERS,
  SHIELDING,
  TICKS_PER_SECOND,
} from '../engine/arcade/tuning.js';
import { FRAME_MS } from '../engine/classic.js';
import type { CometsMode } from '../engine/command.js';
import { CLASSIC_PHYSICS, type Physics } from '../engine/objects/physics.js';
import { lettersOf } from '../engine/script.js';
import type { ArcadeRules, CometsRules } from './api.js';

interface Handling {
  readonly drag: number;
  readonly turnRamp: readonly number[];
}

export function cometsRules(
  mode: CometsMode,
  framesPerSecond: number,
  physics: Physics,
  handling: Handling,
): CometsRules {
  const { field, ship, shot, cometRadius, fragmentSpeed } = physics;
  const turn = handling.turnRamp.map((steps) => steps / ship.stepsPerRadian);
  return {
    framesPerSecond,
    keys: [...lettersOf(mode).keys()].join(''),
    field: { width: field.width, height: field.height },
    ship: { radius: ship.radius, thrust: ship.thrust, topSpeed: ship.topSpeed, drag: handling.drag, turn },
    shot: { radius: shot.radius, speed: shot.speed, lifetime: shot.lifetime },
    cometRadius: { ...cometRadius },
    fragments: {
      Large: { count: 2, speed: [...fragmentSpeed.Large] },
      Medium: { count: 3, speed: [...fragmentSpeed.Medium] },
    },
  };
}

export function classicRules(): CometsRules {
  return cometsRules('classic', 1000 / FRAME_MS, CLASSIC_PHYSICS, { drag: 1, turnRamp: [1] });
}

export function arcadeRules(): ArcadeRules {
  const { highest, streakPerLevel, missCost } = MULTIPLIER;
  return {
    ...cometsRules('arcade', TICKS_PER_SECOND, PHYSICS, HANDLING),
    lives: LIVES.atStart,
    points: { ...POINTS },
    multiplier: { highest, hitsPerLevel: streakPerLevel, missCost },
    gun: { plain: { ...GUN.plain }, rapid: { ...GUN.rapid } },
    shield: { frames: SHIELDING.charge, blowCost: SHIELDING.blow },
    hyperspace: { frames: HYPERSPACE_JUMP.away, risk: HYPERSPACE_JUMP.risk },
    saucerShot: { ...SAUCERS.shot },
    powerFrames: PICKUPS.powerTicks,
  };
}
