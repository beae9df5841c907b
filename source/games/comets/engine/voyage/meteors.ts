import type { Sector } from './sector.js';
import type { MeteorState } from './snapshot.js';
import { METEOR } from './tuning.js';
import { reaches } from './vectors.js';

/** Further than any ship flies in a tick, so only a jump or a dash goes so far. */
const LEAP = 40;

export interface MeteorTiming {
  readonly wait: number;
  readonly warning: number;
}

/**
 * One meteor after another, each aimed at the ship. Its ring follows the ship until that thrusts or jumps, so neither
 * a drift nor a cannon's kick escapes it. No shield stops it, and it breaks whatever else it lands on.
 */
export class Meteors {
  falling: MeteorState | null = null;
  private waited = 0;

  constructor(private readonly timing: MeteorTiming) {}

  step(sector: Sector): void {
    const { falling } = this;
    const { ship } = sector;
    if (!falling) {
      if (!ship || ++this.waited < this.timing.wait) return;
      this.waited = 0;
      this.falling = { x: ship.x, y: ship.y, radius: METEOR.radius, warning: this.timing.warning, following: true };
      return;
    }
    const following = falling.following && ship !== null && !ship.thrusting && reaches(falling, LEAP, ship);
    const { x, y } = following ? ship : falling;
    this.falling = falling.warning > 1 ? { ...falling, x, y, following, warning: falling.warning - 1 } : null;
    if (!this.falling) sector.landMeteor({ x, y }, falling.radius);
  }
}
