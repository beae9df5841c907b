import type { Random } from '../../../../kit/rules/random.js';
import { gap, length } from '../field.js';
import { interceptTime } from '../intercept.js';
import { Shot } from '../objects/shot.js';
import { SpaceObject } from '../objects/space-object.js';
import { cosine, sine, TAU } from '../sine.js';
import type { Body, SaucerKind, SaucerState } from '../snapshot.js';
import { clearanceAround } from './sweep.js';
import { FIELD, PHYSICS, SAUCERS } from './tuning.js';

const SHOT_PHYSICS = { ...PHYSICS, shot: SAUCERS.shot };

/** Crosses the field once, from one side to the other, in a zigzag. */
export class Saucer extends SpaceObject {
  private age = 0;

  constructor(
    readonly kind: SaucerKind,
    y: number,
    direction: 1 | -1,
    private readonly random: Random,
  ) {
    super(0, y, direction * SAUCERS[kind].speed, 0, SAUCERS[kind].radius, FIELD);
  }

  get state(): SaucerState {
    const { id, kind, x, y, vx, vy, radius } = this;
    return { id, kind, x, y, vx, vy, radius };
  }

  get hasCrossed(): boolean {
    return this.age * Math.abs(this.vx) >= FIELD.width;
  }

  get isLoaded(): boolean {
    return this.age >= SAUCERS.holdFire && (this.age - SAUCERS.holdFire) % SAUCERS[this.kind].reload === 0;
  }

  /** Picks each leg at random, from those that miss the comets if any does. */
  steer(comets: readonly Body[]): void {
    if (this.age++ % SAUCERS.leg !== 0) return;
    const slant = SAUCERS.slant * Math.abs(this.vx);
    const courses = [-slant, 0, slant];
    const clear = courses.filter((vy) => clearanceAround({ ...this.state, vy }, comets, 1.5 * SAUCERS.leg) > 0);
    this.vy = this.random.pick(clear.length > 0 ? clear : courses);
  }

  fire(ship: Body, score: number): Shot {
    const { speed } = SAUCERS.shot;
    const [x, y] = this.kind === 'sniper' ? this.lineTo(ship) : [0, 1];
    const scatter = this.kind === 'sniper' ? aimError(score) : TAU / 2;
    const error = this.random.between(-scatter, scatter);
    const [sin, cos] = [sine(error), cosine(error)];
    return new Shot(this.x, this.y, speed * (x * cos + y * sin), speed * (y * cos - x * sin), SHOT_PHYSICS);
  }

  /** The unit vector to where a shot would meet the ship, or to the ship itself if none could. */
  private lineTo({ x, y, vx, vy }: Body): [number, number] {
    const dx = gap(this.x, x, FIELD.width);
    const dy = gap(this.y, y, FIELD.height);
    const time = interceptTime(dx, dy, vx, vy, SAUCERS.shot.speed);
    const lead = time <= SAUCERS.shot.lifetime ? time : 0;
    const range = length(dx + vx * lead, dy + vy * lead);
    return range === 0 ? [0, 1] : [(dx + vx * lead) / range, (dy + vy * lead) / range];
  }
}

function aimError(score: number): number {
  const { worst, best, bestFrom } = SAUCERS.aim;
  return worst + (best - worst) * Math.min(1, score / bestFrom);
}
