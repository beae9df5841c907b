import type { Point } from '../../field.js';
import { WELL } from '../tuning.js';
import { type Arena, Foe } from './foe.js';

/** Pulls the ship and bends its shots. Nothing harms it, and it closes when its wave is cleared. */
export class Well extends Foe {
  readonly kind = 'well';

  constructor({ x, y }: Point, way: Point) {
    super({ x, y, vx: way.x * WELL.speed, vy: way.y * WELL.speed }, WELL.radius);
    this.guard = 'shut';
  }

  protected override act(arena: Arena): void {
    arena.pull(this, WELL.reach, WELL.pull);
  }
}
