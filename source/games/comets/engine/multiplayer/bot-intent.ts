import type { Random } from '../../../../kit/rules/random.js';
import { atRest } from '../arcade/sweep.js';
import { distance, nearest } from '../field.js';
import { AIRMANSHIP, type Airmanship } from '../pilot/airmanship.js';
import { hunt, isAboutToCrash, survive } from '../pilot/plans.js';
import { contactWith, Heading, scan } from '../pilot/radar.js';
import type { Body, ShipState } from '../snapshot.js';
import type { Skill } from './bot-skills.js';
import { MELEE_PHYSICS } from './melee/tuning.js';
import type { SharedSnapshot } from './snapshot.js';

/** What a bot does until its next look. */
export interface Intent {
  readonly heading: number;
  readonly burn: boolean;
  readonly shoot: boolean;
  readonly shield: boolean;
}

/** Among rivals it flies faster and closer than among comets, since a ship that sits still is soon hit. */
const DOGFIGHTING: Airmanship = {
  ...AIRMANSHIP.arcade,
  physics: MELEE_PHYSICS,
  horizon: 45,
  longestShot: 30,
  range: 150,
  cruise: 3,
};

/** It leaves a pickup that is further off to others. */
const PICKUP_REACH = 220;

/** The autopilot's plan, with rivals taken for saucers, safe ones for things to keep clear of, and a beacon for an errand. */
export function intend(snapshot: SharedSnapshot, seat: number, ship: ShipState, skill: Skill, random: Random): Intent {
  const { field, comets, round } = snapshot;
  const style = round ? DOGFIGHTING : AIRMANSHIP.arcade;
  const rivals: Body[] = [];
  const safeRivals: Body[] = [];
  const incoming: Body[] = [];
  for (const other of round ? snapshot.seats : []) {
    if (!other || other.seat === seat) continue;
    if (other.ship) (other.ship.safeTicks === 0 ? rivals : safeRivals).push(other.ship);
    for (const shot of other.shots) incoming.push(contactWith(shot, snapshot, ship, 0));
  }
  // A rival may dodge, so a shot on its way is no reason to hold fire; and a rival's shots are too quick to plan for.
  const shots = round ? [] : (snapshot.seats[seat]?.shots ?? []);
  const arcade = round ? { saucers: rivals, saucerShots: safeRivals } : snapshot.arcade;
  const blips = scan({ field, comets, shots, arcade }, ship, style);
  const heading = new Heading(ship.angle);
  const { turn, burn, aim } =
    survive(blips, ship, heading, style) ?? hunt(errandOf(snapshot, ship), blips, ship, heading, style);

  const endangered = isAboutToCrash(blips, ship, skill.reaction) || isAboutToCrash(incoming, ship, skill.reaction);
  const charged = (snapshot.seats[seat]?.player.shieldCharge ?? 0) > 0;
  return {
    heading: ship.angle + turn + (aim ? random.between(-skill.wobble, skill.wobble) : 0),
    burn,
    shoot: aim !== undefined && aim.ticks - Math.abs(turn) / style.turnRate < style.longestShot,
    shield: endangered && charged && random.next() < skill.reflex,
  };
}

function errandOf({ field, seats, arcade }: SharedSnapshot, ship: ShipState): Body | undefined {
  const beacons = seats.map((seat) => seat?.beacon ?? null).filter((beacon) => beacon !== null);
  const beacon = nearest(field, ship, beacons);
  if (beacon) return atRest(beacon, 0);
  const pickup = nearest(field, ship, arcade.pickups);
  return pickup && distance(field, ship, pickup) < PICKUP_REACH ? pickup : undefined;
}
