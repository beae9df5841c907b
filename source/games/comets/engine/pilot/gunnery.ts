import { length } from '../field.js';
import { interceptTime } from '../intercept.js';
import type { Airmanship } from './airmanship.js';
import { type Blip, firstHit, type Heading, NEVER } from './radar.js';

export interface Aim {
  readonly blip: Blip;
  /** The turn that leads the target. */
  readonly turn: number;
  /** Ticks to make the turn and for the shot to arrive. */
  readonly ticks: number;
}

/** How many ticks of extra turning and flight the pilot will spend to take a saucer first. */
const SAUCER_PRIORITY = 30;

/** How to hit a blip, or null if it cannot or should not be shot. */
export function aimAt(blip: Blip, heading: Heading, style: Airmanship): Aim | null {
  if (!isFairGame(blip, style)) return null;
  const { speed } = style.physics.shot;
  const flight = interceptTime(blip.x, blip.y, blip.vx, blip.vy, speed);
  if (flight === NEVER) return null;
  const turn = heading.turnTo(blip.x + blip.vx * flight, blip.y + blip.vy * flight);
  return { blip, turn, ticks: Math.abs(turn) / style.turnRate + Math.max(0, flight - blip.radius / speed) };
}

/** The quickest kill. */
export function chooseTarget(blips: readonly Blip[], heading: Heading, style: Airmanship): Aim | null {
  let best: Aim | null = null;
  let least = NEVER;
  for (const blip of blips) {
    const aim = aimAt(blip, heading, style);
    if (!aim) continue;
    // Finishing small comets before breaking others keeps the sky empty.
    const cost = aim.ticks + (blip.kind === 'saucer' ? -SAUCER_PRIORITY : blip.radius / 2);
    if (cost < least) {
      best = aim;
      least = cost;
    }
  }
  return best;
}

/** Whether a shot fired now would hit something worth hitting. */
export function isLinedUp(blips: readonly Blip[], heading: Heading, style: Airmanship): boolean {
  const { speed } = style.physics.shot;
  // Counting the shot as a point leaves its radius as room for error.
  const shot = { x: 0, y: 0, vx: heading.x * speed, vy: heading.y * speed, radius: 0 };
  const hit = firstHit(shot, style.longestShot, blips, style);
  return hit !== null && isFairGame(hit.blip, style);
}

function isFairGame(blip: Blip, { physics, blastRoom }: Airmanship): boolean {
  if (blip.kind === 'shot' || blip.doomedIn < NEVER) return false;
  return blip.kind !== 'splits' || length(blip.x, blip.y) - blip.radius - physics.ship.radius > blastRoom;
}
