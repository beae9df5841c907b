import { Random } from '../../../../kit/rules/random.js';
import type { Command } from '../../../../kit/rules/rules.js';
import type { CometsSnapshot } from '../snapshot.js';

const REACTION_TICKS = 15;
/** The shaky pilot misjudges its heading by up to this many radians (12°), afresh after each reaction time. */
const SHAKE = 0.21;

/**
 * A pilot acting on the picture of 250 ms ago. Only its heading is up to date, give or take the shake: a player
 * knows how long they have held a key, and a pilot that did not would swing to and fro for ever.
 */
export function slowAndShaky<Snapshot extends CometsSnapshot>(seed: string, pilot: (snapshot: Snapshot) => Command) {
  const random = new Random(seed, 'shake');
  const memory: Snapshot[] = [];
  let shake = 0;
  return (now: Snapshot): Command => {
    memory.push(now);
    const seen = memory.length > REACTION_TICKS ? memory.shift() : undefined;
    if (now.tick % REACTION_TICKS === 0) shake = random.between(-SHAKE, SHAKE);
    if (!seen?.ship || !now.ship) return 0;
    return pilot({ ...seen, ship: { ...seen.ship, angle: now.ship.angle + shake } });
  };
}
