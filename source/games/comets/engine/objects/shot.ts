import { DEFAULT_PHYSICS, type Physics } from './physics.js';
import { SpaceObject } from './space-object.js';

export class Shot extends SpaceObject {
  /** Moves made so far. */
  age = 0;
  private readonly lifetime: number;

  constructor(x: number, y: number, vx: number, vy: number, physics: Physics = DEFAULT_PHYSICS) {
    super(x, y, vx, vy, physics.shot.radius, physics.field);
    this.lifetime = physics.shot.lifetime;
  }

  get expired(): boolean {
    return this.age > this.lifetime;
  }

  override move(): void {
    super.move();
    this.age++;
  }
}
