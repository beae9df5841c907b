import type { Body } from '../../snapshot.js';
import { ARMOURED, BOUNTY } from '../tuning.js';
import { towards, turned } from '../vectors.js';
import { type Arena, type Blow, Foe } from './foe.js';

/** A comet with plates on its leading side. They take a hit each, but one hit from behind breaks it. */
export class Armoured extends Foe {
  readonly kind = 'armoured';

  constructor(course: Omit<Body, 'radius'>) {
    super(course, ARMOURED.radius, ARMOURED.plates + 1, BOUNTY.armoured);
  }

  override suffer({ harm, from }: Blow): boolean {
    const side = from && towards(this, from);
    const onPlates = side && side.x * this.facing.x + side.y * this.facing.y > ARMOURED.cover;
    return super.suffer({ harm: onPlates ? harm : this.health });
  }

  override fall(arena: Arena): void {
    for (const angle of [-0.9, 0.9]) arena.addComet('Medium', this, turned(this.facing, angle));
  }
}
