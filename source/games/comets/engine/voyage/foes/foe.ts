import type { Random } from '../../../../../kit/rules/random.js';
import { FIELD } from '../../arcade/tuning.js';
import { gap, type Point, wrap } from '../../field.js';
import type { CometSize } from '../../objects/physics.js';
import type { Shot } from '../../objects/shot.js';
import { SpaceObject } from '../../objects/space-object.js';
import type { Body } from '../../snapshot.js';
import type { FoeKind, FoeState, Guard } from '../snapshot.js';
import { unit } from '../vectors.js';

/** What a foe can see of its wave, and do to it. */
export interface Arena {
  readonly ship: Body | null;
  readonly comets: readonly Body[];
  readonly random: Random;
  add(foe: Foe): void;
  addComet(size: CometSize, at: Point, way: Point): void;
  addShot(shot: Shot): void;
  /** A blast that spares nothing. */
  detonate(at: Point, radius: number): void;
  /** Draws the ship and its shots in, for this tick. */
  pull(to: Point, reach: number, strength: number): void;
}

export interface Blow {
  readonly harm: number;
  /** Where a shot came from. Armour is no help against a blow from nowhere. */
  readonly from?: Point;
}

/** Anything hostile that is not a plain comet or a shot. */
export abstract class Foe extends SpaceObject {
  abstract readonly kind: FoeKind;
  guard: Guard = 'open';
  warning = 0;
  facing: Point;
  /** Ticks since it arrived. */
  protected age = 0;

  constructor(
    { x, y, vx, vy }: Omit<Body, 'radius'>,
    radius: number,
    public health = 1,
    public bounty = 0,
  ) {
    super(wrap(x, FIELD.width), wrap(y, FIELD.height), vx, vy, radius, FIELD);
    this.facing = unit(vx, vy);
  }

  get state(): FoeState {
    const { id, kind, x, y, vx, vy, radius, guard, health, warning, facing } = this;
    return { id, kind, x, y, vx, vy, radius, guard, health, warning, facing };
  }

  step(arena: Arena): void {
    this.age++;
    this.act?.(arena);
    this.move();
  }

  /** Answers whether the blow told. */
  suffer({ harm }: Blow): boolean {
    if (this.guard === 'open') this.health = Math.max(0, this.health - harm);
    return this.guard === 'open';
  }

  /** What it does as it is destroyed. */
  fall?(arena: Arena): void;

  /** Sets the velocity that its next move needs to end at a place. */
  headFor({ x, y }: Point): void {
    this.vx = gap(this.x, x, FIELD.width);
    this.vy = gap(this.y, y, FIELD.height);
  }

  protected act?(arena: Arena): void;

  protected fly(way: Point, speed: number): void {
    this.vx = way.x * speed;
    this.vy = way.y * speed;
  }
}
