import type { Random } from '../../../../kit/rules/random.js';
import type { Point } from '../field.js';
import { SpaceObject } from '../objects/space-object.js';
import { cosine, sine, TAU } from '../sine.js';
import type { PickupKind, PickupState } from '../snapshot.js';
import { FIELD, PICKUPS } from './tuning.js';

const KINDS: readonly PickupKind[] = ['spread', 'rapid', 'pierce', 'recharge'];

export class Pickup extends SpaceObject {
  ticksLeft: number = PICKUPS.lifetime;

  constructor(
    readonly kind: PickupKind,
    { x, y }: Point,
    direction: number,
  ) {
    super(x, y, PICKUPS.speed * sine(direction), PICKUPS.speed * cosine(direction), PICKUPS.radius, FIELD);
  }

  static droppedAt(place: Point, random: Random): Pickup {
    return new Pickup(random.pick(KINDS), place, random.between(0, TAU));
  }

  get state(): PickupState {
    const { id, kind, x, y, vx, vy, radius, ticksLeft } = this;
    return { id, kind, x, y, vx, vy, radius, ticksLeft };
  }

  override move(): void {
    super.move();
    this.ticksLeft--;
  }
}
