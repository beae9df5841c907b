import { Random } from '../../../../kit/rules/random.js';
import { Saucer } from '../arcade/saucer.js';
import { clearanceAround } from '../arcade/sweep.js';
import { FIELD, WAVES } from '../arcade/tuning.js';
import { courseFromEdge, quickened } from '../arcade/wave.js';
import { type Comet, LargeComet } from '../objects/comet.js';
import type { Body } from '../snapshot.js';
import { Armoured } from './foes/armoured.js';
import { Explosive } from './foes/explosive.js';
import type { Foe } from './foes/foe.js';
import { Hunter } from './foes/hunter.js';
import { Raider } from './foes/raider.js';
import { Well } from './foes/well.js';
import type { Leg, WaveMember } from './route.js';
import { SQUADS, VETERANS } from './tuning.js';
import { unit } from './vectors.js';

/** A wave's squads, which come in from the edges one after another. */
export class Arrivals {
  private readonly random: Random;
  private sent = 0;
  private sinceSquad = 0;
  private unseen: (Comet | Foe)[] = [];

  constructor(
    private readonly leg: Leg,
    private readonly stream: string,
  ) {
    this.random = new Random(stream, 'arrivals');
  }

  /** The share of the squads that is yet to come, or is still the latest. */
  get left(): number {
    return 1 - Math.max(0, this.sent - 1) / this.leg.squads.length;
  }

  get done(): boolean {
    return this.sent === this.leg.squads.length && this.unseen.length === 0;
  }

  /** As in Arcade, whatever is due too near the ship flies on unseen until it is clear. */
  step(targets: number, ship: Body | null, admit: (arrival: Comet | Foe) => void): void {
    const squad = this.leg.squads[this.sent];
    const few = this.sent === 1 && this.leg.isNew ? 0 : this.leg.fewLeft;
    if (squad && (++this.sinceSquad >= SQUADS.every || targets + this.unseen.length <= few)) {
      this.unseen.push(...squad.map((member, index) => this.make(member, index, squad.length)));
      this.sent++;
      this.sinceSquad = 0;
    }
    if (this.unseen.length === 0) return;
    this.unseen = this.unseen.filter((arrival) => {
      arrival.move();
      if (ship && clearanceAround(ship, [arrival], WAVES.lookAhead) < WAVES.clearance) return true;
      admit(arrival);
      return false;
    });
  }

  private make(member: WaveMember, index: number, count: number): Comet | Foe {
    const { random } = this;
    const { pace, cometPace } = this.leg;
    const course = courseFromEdge(index, count, cometPace, random);
    switch (member) {
      case 'comet':
        return new LargeComet(course.x, course.y, course.vx, course.vy, quickened(cometPace));
      case 'armoured':
        return new Armoured(course);
      case 'explosive':
        return new Explosive(course);
      case 'hunter':
        return new Hunter(course, pace);
      case 'well': {
        const place = { x: FIELD.width * (this.sent ? 0.75 : 0.25), y: FIELD.height * random.between(0.3, 0.7) };
        return new Well(place, unit(course.vx, course.vy));
      }
      case 'saucer': {
        const own = new Random(this.stream, `saucer ${this.sent} ${index}`);
        const kind = pace < VETERANS.from ? 'wild' : 'sniper';
        return new Raider(new Saucer(kind, own.between(0, FIELD.height), own.pick([1, -1]), own));
      }
    }
  }
}
