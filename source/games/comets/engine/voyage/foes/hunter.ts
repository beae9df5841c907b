import type { Body } from '../../snapshot.js';
import { BOUNTY, HUNTER, VETERANS } from '../tuning.js';
import { towards, turned } from '../vectors.js';
import { type Arena, Foe } from './foe.js';

const { aim, dash } = HUNTER;
/** It closes in on a slant, and changes sides so often. */
const TACK = { angle: 1, ticks: 50 };

/** Stalks the ship, stops to take aim, and then dashes along that line whatever the ship has done since. */
export class Hunter extends Foe {
  readonly kind = 'hunter';

  constructor(
    course: Omit<Body, 'radius'>,
    private readonly pace: number,
    bounty: number = BOUNTY.hunter,
  ) {
    super(course, HUNTER.radius, HUNTER.health + (pace < VETERANS.from ? 0 : VETERANS.health), bounty);
  }

  protected override act({ ship }: Arena): void {
    const stalk = Math.floor(HUNTER.stalk / this.pace);
    const beat = this.age % (stalk + aim + dash);
    this.warning = beat >= stalk ? Math.max(0, stalk + aim - beat) : 0;
    if (beat < stalk) {
      if (ship) this.facing = towards(this, ship);
      const side = Math.floor(this.age / TACK.ticks) % 2 ? 1 : -1;
      this.fly(turned(this.facing, side * TACK.angle), HUNTER.stalkSpeed * this.pace);
    } else {
      this.fly(this.facing, this.warning > 0 ? -0.3 : HUNTER.dashSpeed + this.pace);
    }
  }
}
