import { TAU } from '../../sine.js';
import type { Arena } from '../foes/foe.js';
import { BASTION, BOUNTY } from '../tuning.js';
import { along, stepFrom, turned } from '../vectors.js';
import { countdown, Heart, Limb } from './boss.js';

/** Of fourteen places around the ring, those with a plate. That leaves two gates, opposite each other. */
const PLATES = [2, 3, 4, 5, 9, 10, 11, 12].map((place) => (place / 14) * TAU);
const SHOT_SPEED = 2.2;

/** A heart inside a turning wall. Shots get in by its two gates, and it calves comets and fires out of the same. */
export class Bastion extends Heart {
  readonly kind = 'bastion';
  private readonly plates: readonly Limb[];
  private turn = 0;

  constructor(arena: Arena, toughness: number) {
    super({ x: 770, y: 130, vx: -0.45, vy: 0.2 }, BASTION.radius, Math.round(toughness * BASTION.health), BOUNTY.boss);
    this.plates = PLATES.map(
      (angle) => new Limb('plate', stepFrom(this, along(angle), BASTION.ring), BASTION.plate, 'shut'),
    );
    for (const foe of [this, ...this.plates]) arena.add(foe);
  }

  protected override act(arena: Arena): void {
    const wounded = this.left < 0.5;
    this.turn += wounded ? -1.3 * BASTION.spin : BASTION.spin;
    this.facing = along(this.turn);
    const centre = { x: this.x + this.vx, y: this.y + this.vy };
    for (const [index, plate] of this.plates.entries()) {
      plate.facing = along(this.turn + (PLATES[index] ?? 0));
      plate.headFor(stepFrom(centre, plate.facing, BASTION.ring));
    }
    this.warning = countdown(this.age, BASTION.cycle, BASTION.warning);
    if (this.age % BASTION.cycle !== 0) return;
    for (const gate of [this.facing, turned(this.facing, Math.PI)]) {
      arena.addComet(wounded ? 'Medium' : 'Small', stepFrom(this, gate, BASTION.ring), gate);
      for (const skew of wounded ? [-0.3, 0, 0.3] : [0]) this.fire(arena, turned(gate, skew), SHOT_SPEED);
    }
  }
}
