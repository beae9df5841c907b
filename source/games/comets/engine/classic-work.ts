import type { ClassicSetup } from './classic-setup.js';
import { FIRE } from './command.js';
import { CLASSIC_PHYSICS } from './objects/physics.js';

/** Moving a comet and testing it against the ship cost about as much as testing it against this many shots. */
const TESTS_PER_FRAME = 3;

/** Every comet of the layout is tested in every frame, and against every shot for as long as that flies. */
export function classicWork({ comets }: ClassicSetup, log: Uint8Array): number {
  let shots = 0;
  for (const keys of log) if (keys & FIRE) shots++;
  return comets.length * (log.length * TESTS_PER_FRAME + shots * CLASSIC_PHYSICS.shot.lifetime);
}
