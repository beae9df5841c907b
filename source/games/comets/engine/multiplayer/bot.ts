import { Random } from '../../../../kit/rules/random.js';
import { type Bot, type Command, PASS } from '../../../../kit/rules/rules.js';
import { FIRE, LEFT, RIGHT, SHIELD, THRUST } from '../command.js';
import { BURN_CONE } from '../pilot/plans.js';
import { type Intent, intend } from './bot-intent.js';
import type { Skill } from './bot-skills.js';
import type { SharedSnapshot } from './snapshot.js';

/** In radians from the heading that it wants: within `STEADY` it stops turning, and within `ON_TARGET` it fires. */
const STEADY = 0.025;
const ON_TARGET = 0.09;

/**
 * Flies a ship in Melee or Co-op. It looks round only now and then, and in between carries out what it last decided.
 * That is its reaction time, and also what makes it cheap.
 */
export class ShipBot implements Bot<SharedSnapshot> {
  private readonly random: Random;
  private intent: Intent | null = null;
  private sinceLook = 0;
  private sinceShot = 0;

  constructor(
    protected skill: Skill,
    seed: string,
  ) {
    this.random = new Random(seed, 'bot');
  }

  choose(snapshot: SharedSnapshot, seat: number): Command {
    const ship = snapshot.seats[seat]?.ship;
    if (!ship) {
      this.intent = null;
      return PASS;
    }
    this.sinceShot++;
    if (!this.intent || ++this.sinceLook >= this.skill.reaction) {
      this.intent = intend(snapshot, seat, ship, this.skill, this.random);
      this.sinceLook = 0;
    }
    const { heading, burn, shoot, shield } = this.intent;
    const off = Math.abs(heading - ship.angle);
    let keys = burn && off < BURN_CONE ? THRUST : 0;
    if (off > STEADY) keys |= heading > ship.angle ? LEFT : RIGHT;
    if (shield) return keys | SHIELD;
    if (!shoot || off > ON_TARGET || this.sinceShot < this.skill.reload) return keys;
    this.sinceShot = 0;
    return keys | FIRE;
  }
}
