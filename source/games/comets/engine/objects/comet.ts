import { Random } from '../../../../kit/rules/random.js';
import { wrap } from '../field.js';
import { cosine, sine, TAU } from '../sine.js';
import { type CometSize, DEFAULT_PHYSICS, type Physics } from './physics.js';
import { SpaceObject } from './space-object.js';

type CometClass = new (x: number, y: number, vx: number, vy: number, physics?: Physics) => Comet;

export abstract class Comet extends SpaceObject {
  abstract readonly size: CometSize;

  constructor(
    x: number,
    y: number,
    vx: number,
    vy: number,
    radius: number,
    protected readonly physics: Physics = DEFAULT_PHYSICS,
  ) {
    super(x, y, vx, vy, radius, physics.field);
  }

  /** The same as any object's. V8 runs a method several times slower once more than four classes have used it. */
  override move(): void {
    this.x = wrap(this.x + this.vx, this.field.width);
    this.y = wrap(this.y + this.vy, this.field.height);
  }

  /** The comets that this one breaks into. With no stream given, their velocities are seeded by its own motion. */
  abstract explode(random?: Random): Comet[];

  protected scatter(
    count: number,
    Fragment: CometClass,
    [slowest, fastest]: readonly [number, number],
    random = new Random(`${this.x} ${this.y} ${this.vx} ${this.vy}`, 'fragments'),
  ): Comet[] {
    return Array.from({ length: count }, () => {
      const direction = random.between(0, TAU);
      const speed = random.between(slowest, fastest);
      return new Fragment(this.x, this.y, speed * sine(direction), speed * cosine(direction), this.physics);
    });
  }
}

export class LargeComet extends Comet {
  readonly size = 'Large';

  constructor(x: number, y: number, vx: number, vy: number, physics: Physics = DEFAULT_PHYSICS) {
    super(x, y, vx, vy, physics.cometRadius.Large, physics);
  }

  explode(random?: Random): Comet[] {
    return this.scatter(2, MediumComet, this.physics.fragmentSpeed.Large, random);
  }
}

export class MediumComet extends Comet {
  readonly size = 'Medium';

  constructor(x: number, y: number, vx: number, vy: number, physics: Physics = DEFAULT_PHYSICS) {
    super(x, y, vx, vy, physics.cometRadius.Medium, physics);
  }

  explode(random?: Random): Comet[] {
    return this.scatter(3, SmallComet, this.physics.fragmentSpeed.Medium, random);
  }
}

export class SmallComet extends Comet {
  readonly size = 'Small';

  constructor(x: number, y: number, vx: number, vy: number, physics: Physics = DEFAULT_PHYSICS) {
    super(x, y, vx, vy, physics.cometRadius.Small, physics);
  }

  explode(): Comet[] {
    return [];
  }
}

export const COMET_OF_SIZE: Readonly<Record<CometSize, CometClass>> = {
  Large: LargeComet,
  Medium: MediumComet,
  Small: SmallComet,
};
