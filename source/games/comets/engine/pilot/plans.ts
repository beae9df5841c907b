import { length } from '../field.js';
import type { Body, ShipState } from '../snapshot.js';
import type { Airmanship } from './airmanship.js';
import { chooseEscape, risk } from './evasion.js';
import { type Aim, aimAt, chooseTarget } from './gunnery.js';
import { type Blip, type Contact, contactWith, Heading, NEVER, timeToReach } from './radar.js';

/** A turn to make, in radians to the left, and whether to thrust once it is nearly made. */
export interface Plan {
  readonly turn: number;
  readonly burn: boolean;
  /** What the turn lines up a shot at. */
  readonly aim?: Aim;
}

/** Thrust helps once the heading is within this many radians of the plan's. */
export const BURN_CONE = 0.5;
/** Ticks to spare, without which the pilot dodges a threat and does not try to shoot it. */
const SHOOTING_SLACK = 6;
/** Ticks before a collision at which it raises the shield, or jumps. */
const LAST_MOMENT = 3;
/** The most `risk` that it runs for a pickup or a better shot. */
const ERRAND_RISK = 0.05;
/** A comet slower than this, as the ship sees it, is not worth waiting for. */
const KEEPING_PACE = 0.3;

/** Shoots the most pressing threat if there is time, and dodges it if not. Null when nothing threatens. */
export function survive(blips: readonly Blip[], ship: ShipState, heading: Heading, style: Airmanship): Plan | null {
  let threat: Blip | undefined;
  for (const blip of blips) {
    const isDealtWith = blip.kind === 'whole' && blip.doomedIn <= blip.dangerIn;
    if (!isDealtWith && blip.dangerIn < (threat?.dangerIn ?? style.horizon)) threat = blip;
  }
  if (!threat) return null;
  const aim = aimAt(threat, heading, style);
  if (aim && aim.ticks + SHOOTING_SLACK < threat.dangerIn) return { turn: aim.turn, burn: false, aim };
  return { turn: chooseEscape(blips, ship, heading, style), burn: true };
}

/** Fetches what the errand is for, such as a pickup, or else goes for the quickest kill. */
export function hunt(
  errand: Body | undefined,
  blips: readonly Blip[],
  ship: ShipState,
  heading: Heading,
  style: Airmanship,
): Plan {
  const speed = length(ship.vx, ship.vy);
  const isSafe = (turn: number) => risk(blips, new Heading(ship.angle + turn), turn, style) < ERRAND_RISK;

  const brake = heading.turnTo(-ship.vx, -ship.vy);
  if (speed > style.tooFast && isSafe(brake)) return { turn: brake, burn: true };

  if (errand) {
    // The change of velocity that would carry the ship onto it at cruising speed.
    const { x, y, vx, vy } = contactWith(errand, style.physics, ship, 0);
    const pace = style.cruise / (length(x, y) || 1);
    const turn = heading.turnTo(vx + x * pace, vy + y * pace);
    const isOnCourse = length(vx + x * pace, vy + y * pace) < style.cruise / 2;
    if (!isOnCourse && isSafe(turn)) return { turn, burn: true };
  }

  const aim = chooseTarget(blips, heading, style);
  if (!aim) return { turn: 0, burn: false };
  const isFar = length(aim.blip.x, aim.blip.y) > style.range;
  return { turn: aim.turn, burn: isFar && speed < style.cruise && isSafe(aim.turn), aim };
}

/** Leaves a comet that is too near to break and keeps pace with the ship, when there is nothing else to shoot. */
export function backOff(blips: readonly Blip[], heading: Heading, style: Airmanship): Plan | null {
  const companion = blips.find(({ kind, vx, vy }) => kind === 'splits' && length(vx, vy) < KEEPING_PACE);
  if (!companion || chooseTarget(blips, heading, style) || blips.some(({ doomedIn }) => doomedIn < NEVER)) return null;
  return { turn: heading.turnTo(-companion.x, -companion.y), burn: true };
}

export function isAboutToCrash(blips: readonly Contact[], ship: ShipState, within = LAST_MOMENT): boolean {
  return (
    ship.safeTicks <= within &&
    blips.some(({ x, y, vx, vy, radius }) => timeToReach(x, y, vx, vy, radius + ship.radius) < within)
  );
}
