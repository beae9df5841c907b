import type { Command } from '../../../../kit/rules/rules.js';
import { LEFT, RIGHT, SHIELD, THRUST } from '../command.js';
import { gap, length, type Point, wrap } from '../field.js';
import type { Physics } from '../objects/physics.js';
import { Ship } from '../objects/ship.js';
import type { Body, ShipState } from '../snapshot.js';
import { shipState } from '../states.js';
import { FIELD, HANDLING, PHYSICS, SHIELDING } from './tuning.js';

/** How a kind of ship flies. `turnRamp` and `drag` are as in Arcade's `HANDLING`. */
export interface Hull {
  readonly physics: Physics;
  readonly turnRamp: readonly number[];
  readonly drag: number;
}

export const ARCADE_HULL: Hull = { physics: PHYSICS, turnRamp: HANDLING.turnRamp, drag: HANDLING.drag };

/** The ship with Arcade's handling: a turn that gathers pace, drag, and a shield. */
export class ArcadeShip extends Ship {
  thrusting = false;
  shielded = false;
  /** Ticks of shield in hand. */
  charge: number = SHIELDING.charge;
  safeTicks = 0;
  private turning = 0;
  private turnTicks = 0;

  constructor(
    { x, y }: Point,
    readonly hull = ARCADE_HULL,
  ) {
    super(x, y, 0, 0, hull.physics);
    this.rotateLeft(HANDLING.startHeading);
  }

  get state(): ShipState {
    return shipState(this, this);
  }

  steer(keys: Command): void {
    this.turn((keys & LEFT ? 1 : 0) - (keys & RIGHT ? 1 : 0));
    this.thrusting = (keys & THRUST) !== 0;
    if (this.thrusting) this.accelerate();
    this.vx *= this.hull.drag;
    this.vy *= this.hull.drag;
    this.safeTicks = Math.max(0, this.safeTicks - 1);
    this.shielded = (keys & SHIELD) !== 0 && this.charge > 0;
    if (this.shielded) this.charge--;
  }

  /** Puts the ship down at rest, with its heading and its charge as they were. */
  appearAt({ x, y }: Point, safeTicks: number): void {
    this.x = x;
    this.y = y;
    this.vx = 0;
    this.vy = 0;
    this.safeTicks = safeTicks;
    this.thrusting = false;
    this.shielded = false;
    this.turning = 0;
  }

  absorbBlow(): void {
    this.charge = Math.max(0, this.charge - SHIELDING.blow);
  }

  /** Leaves the ship just clear of the body and moving away from it. */
  bounceOff(body: Body): void {
    const dx = gap(body.x, this.x, FIELD.width);
    const dy = gap(body.y, this.y, FIELD.height);
    const apart = length(dx, dy);
    const [outX, outY] = apart === 0 ? [0, -1] : [dx / apart, dy / apart];
    const clear = body.radius + this.radius + 1;
    this.x = wrap(body.x + outX * clear, FIELD.width);
    this.y = wrap(body.y + outY * clear, FIELD.height);

    const leaving = (this.vx - body.vx) * outX + (this.vy - body.vy) * outY;
    const push = Math.max(Math.abs(leaving), SHIELDING.rebound) - leaving;
    this.vx += push * outX;
    this.vy += push * outY;
    this.limitSpeed();
  }

  private turn(direction: number): void {
    const { turnRamp } = this.hull;
    this.turnTicks = direction === this.turning ? Math.min(this.turnTicks + 1, turnRamp.length - 1) : 0;
    this.turning = direction;
    this.rotateLeft(direction * (turnRamp[this.turnTicks] ?? 0));
  }
}
