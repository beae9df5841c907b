import type { Command } from '../../../core/game.js';
import { FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST } from './command.js';
import { length } from './field.js';
import { AIRMANSHIP, type Airmanship } from './pilot/airmanship.js';
import { chooseEscape, risk } from './pilot/evasion.js';
import { aimAt, chooseTarget, isLinedUp } from './pilot/gunnery.js';
import { type Blip, contactWith, Heading, scan, timeToReach } from './pilot/radar.js';
import type { CometsSnapshot, ShipState } from './snapshot.js';

export type Pilot = (snapshot: CometsSnapshot) => Command;

/** A turn to make, in radians to the left, and whether to thrust once it is nearly made. */
interface Plan {
  readonly turn: number;
  readonly burn: boolean;
}

/** Thrust helps once the heading is within this many radians of the plan's. */
const BURN_CONE = 0.5;
/** Ticks to spare, without which the pilot dodges a threat and does not try to shoot it. */
const SHOOTING_SLACK = 6;
/** Ticks before a collision at which it raises the shield, or jumps. */
const LAST_MOMENT = 3;
/** The most `risk` that it runs for a pickup or a better shot. */
const ERRAND_RISK = 0.05;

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

    const { turn, burn } = survive(blips, ship, heading, style) ?? hunt(snapshot, blips, ship, heading, style);
    let keys = burn && Math.abs(turn) < BURN_CONE ? THRUST : 0;
    if (Math.abs(turn) > style.steady) keys |= turn > 0 ? LEFT : RIGHT;
    if (arcade && isAboutToCrash(blips, ship)) return keys | (arcade.shieldCharge > 0 ? SHIELD : HYPERSPACE);
    if (!isLinedUp(blips, heading, style)) return keys;
    if (arcade?.power?.kind !== 'rapid' && sinceShot < style.reload) return keys;
    sinceShot = 0;
    return keys | FIRE;
  };
}

/** Shoots the most pressing threat if there is time, and dodges it if not. Null when nothing threatens. */
function survive(blips: readonly Blip[], ship: ShipState, heading: Heading, style: Airmanship): Plan | null {
  let threat: Blip | undefined;
  for (const blip of blips) {
    const isDealtWith = blip.kind === 'whole' && blip.doomedIn <= blip.dangerIn;
    if (!isDealtWith && blip.dangerIn < (threat?.dangerIn ?? style.horizon)) threat = blip;
  }
  if (!threat) return null;
  const aim = aimAt(threat, heading, style);
  if (aim && aim.ticks + SHOOTING_SLACK < threat.dangerIn) return { turn: aim.turn, burn: false };
  return { turn: chooseEscape(blips, ship, heading, style), burn: true };
}

function hunt(
  snapshot: CometsSnapshot,
  blips: readonly Blip[],
  ship: ShipState,
  heading: Heading,
  style: Airmanship,
): Plan {
  const speed = length(ship.vx, ship.vy);
  const isSafe = (turn: number) => risk(blips, new Heading(ship.angle + turn), turn, style) < ERRAND_RISK;

  const brake = heading.turnTo(-ship.vx, -ship.vy);
  if (speed > style.tooFast && isSafe(brake)) return { turn: brake, burn: true };

  const [pickup] = snapshot.arcade?.pickups ?? [];
  if (pickup) {
    // The change of velocity that would carry the ship onto it at cruising speed.
    const { x, y, vx, vy } = contactWith(pickup, snapshot, ship, 0);
    const pace = style.cruise / (length(x, y) || 1);
    const turn = heading.turnTo(vx + x * pace, vy + y * pace);
    const isOnCourse = length(vx + x * pace, vy + y * pace) < style.cruise / 2;
    if (!isOnCourse && isSafe(turn)) return { turn, burn: true };
  }

  const aim = chooseTarget(blips, heading, style);
  if (!aim) return { turn: 0, burn: false };
  const isFar = length(aim.blip.x, aim.blip.y) > style.range;
  return { turn: aim.turn, burn: isFar && speed < style.cruise && isSafe(aim.turn) };
}

function isAboutToCrash(blips: readonly Blip[], ship: ShipState): boolean {
  return (
    ship.safeTicks <= LAST_MOMENT &&
    blips.some(({ x, y, vx, vy, radius }) => timeToReach(x, y, vx, vy, radius + ship.radius) < LAST_MOMENT)
  );
}
