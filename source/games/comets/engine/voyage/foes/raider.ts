import type { Saucer } from '../../arcade/saucer.js';
import { BOUNTY, VETERANS } from '../tuning.js';
import { type Arena, Foe } from './foe.js';

/** It aims as well as an Arcade sniper does at this score. */
const MARKSMANSHIP = 60_000;

/** One of Arcade's saucers, which here stays until it is destroyed. */
export class Raider extends Foe {
  readonly kind = 'saucer';

  constructor(private readonly saucer: Saucer) {
    super(saucer, saucer.radius, saucer.kind === 'sniper' ? 1 + VETERANS.health : 1, BOUNTY.saucer);
  }

  protected override act(arena: Arena): void {
    const { saucer } = this;
    saucer.x = this.x;
    saucer.y = this.y;
    saucer.steer(arena.comets);
    if (arena.ship && saucer.isLoaded) arena.addShot(saucer.fire(arena.ship, MARKSMANSHIP));
    this.vy = saucer.vy;
  }
}
