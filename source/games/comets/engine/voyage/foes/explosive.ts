import type { Body } from '../../snapshot.js';
import { BOUNTY, EXPLOSIVE } from '../tuning.js';
import { type Arena, Foe } from './foe.js';

/** A comet whose fuse any hit lights. Its blast breaks all that is near, and lights others. */
export class Explosive extends Foe {
  readonly kind = 'explosive';

  constructor(course: Omit<Body, 'radius'>) {
    super(course, EXPLOSIVE.radius, 1, BOUNTY.explosive);
  }

  override suffer(): boolean {
    if (this.warning > 0) return false;
    this.warning = EXPLOSIVE.fuse;
    this.guard = 'shut';
    return true;
  }

  override fall(arena: Arena): void {
    arena.detonate(this, EXPLOSIVE.blast);
  }

  protected override act(): void {
    if (this.warning === 0) return;
    this.vx *= EXPLOSIVE.drag;
    this.vy *= EXPLOSIVE.drag;
    if (--this.warning === 0) this.health = 0;
  }
}
