import type { Command } from '../../../kit/rules/rules.js';
import { FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST } from './command.js';
import { AIRMANSHIP } from './pilot/airmanship.js';
import { isLinedUp } from './pilot/gunnery.js';
import { BURN_CONE, backOff, hunt, isAboutToCrash, survive } from './pilot/plans.js';
import { Heading, scan } from './pilot/radar.js';
import type { CometsSnapshot } from './snapshot.js';

export type Pilot = (snapshot: CometsSnapshot) => Command;

/** A pilot for one game of either mode. It sees what a player sees, and presses what a player can. */
export function createAutopilot(): Pilot {
  let sinceShot = Number.POSITIVE_INFINITY;
  return (snapshot) => {
    const { ship, arcade } = snapshot;
    sinceShot++;
    if (!ship) return 0;
    const style = AIRMANSHIP[arcade ? 'arcade' : 'classic'];
    const heading = new Heading(ship.angle);
    const blips = scan(snapshot, ship, style);

    const { turn, burn } =
      survive(blips, ship, heading, style) ??
      (arcade ? null : backOff(blips, heading, style)) ??
      hunt(arcade?.pickups[0], blips, ship, heading, style);
    let keys = burn && Math.abs(turn) < BURN_CONE ? THRUST : 0;
    if (Math.abs(turn) > style.steady) keys |= turn > 0 ? LEFT : RIGHT;
    if (arcade && isAboutToCrash(blips, ship)) return keys | (arcade.shieldCharge > 0 ? SHIELD : HYPERSPACE);
    if (!isLinedUp(blips, heading, style)) return keys;
    if (arcade?.power?.kind !== 'rapid' && sinceShot < style.reload) return keys;
    sinceShot = 0;
    return keys | FIRE;
  };
}
