import { length } from '../field.js';
import { cosine, sine } from '../sine.js';
import { DEFAULT_PHYSICS, type Physics } from './physics.js';
import { Shot } from './shot.js';
import { SpaceObject } from './space-object.js';

export class Ship extends SpaceObject {
  private heading = 0;

  constructor(
    x: number,
    y: number,
    vx: number,
    vy: number,
    private readonly physics: Physics = DEFAULT_PHYSICS,
  ) {
    super(x, y, vx, vy, physics.ship.radius, physics.field);
  }

  /** In radians, not reduced to one turn. The ship faces (sin, cos) of it, so at 0 it points down. */
  get angle(): number {
    return this.heading / this.physics.ship.stepsPerRadian;
  }

  rotateLeft(steps = 1): void {
    this.heading += steps;
  }

  rotateRight(steps = 1): void {
    this.heading -= steps;
  }

  accelerate(): void {
    const { thrust } = this.physics.ship;
    this.vx += thrust * sine(this.angle);
    this.vy += thrust * cosine(this.angle);
    this.limitSpeed();
  }

  /** A shot from the ship's centre, `skew` radians to the left of its heading. */
  fire(skew = 0): Shot {
    const { speed } = this.physics.shot;
    const angle = this.angle + skew;
    return new Shot(this.x, this.y, this.vx + speed * sine(angle), this.vy + speed * cosine(angle), this.physics);
  }

  protected limitSpeed(): void {
    const { topSpeed } = this.physics.ship;
    const speed = length(this.vx, this.vy);
    if (speed > topSpeed) {
      this.vx *= topSpeed / speed;
      this.vy *= topSpeed / speed;
    }
  }
}
