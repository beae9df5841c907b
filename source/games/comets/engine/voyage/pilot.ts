import { Random } from '../../../../kit/rules/random.js';
import type { Command } from '../../../../kit/rules/rules.js';
import { atRest } from '../arcade/sweep.js';
import { HANDLING } from '../arcade/tuning.js';
import { FIRE, HYPERSPACE, LEFT, PICKS, RIGHT, SHIELD, THRUST } from '../command.js';
import { gap, length } from '../field.js';
import { AIRMANSHIP, type Airmanship } from '../pilot/airmanship.js';
import { chooseEscape } from '../pilot/evasion.js';
import { isLinedUp } from '../pilot/gunnery.js';
import { BURN_CONE, hunt, isAboutToCrash, type Plan, survive } from '../pilot/plans.js';
import { type Blip, contactWith, Heading, NEVER, scan, timeToReach } from '../pilot/radar.js';
import type { Body, ShipState } from '../snapshot.js';
import { EDITION } from './conditions.js';
import { GEAR, GUNS } from './ship/tuning.js';
import { SHIPS, type ShipId } from './ships.js';
import type { FoeState, VoyageSnapshot } from './snapshot.js';
import { EXPLOSIVE, WELL } from './tuning.js';
import type { Upgrade } from './upgrades.js';
import { reaches, stepFrom, towards } from './vectors.js';

const STYLE: Airmanship = { ...AIRMANSHIP.arcade, reload: 12, range: 300 };
/** The same pilot, knowing how hard each ship thrusts and how fast it turns. */
function styleOf(ship: ShipId): Airmanship {
  const { physics, turnRamp } = SHIPS[ship].hull;
  return { ...STYLE, physics, turnRate: (STYLE.turnRate * Math.max(...turnRamp)) / Math.max(...HANDLING.turnRamp) };
}
/** It looks at an offer for so many ticks, so that whoever is watching can too. */
const PONDERS = 120;
/** Between plans it only steers, shoots and shields. */
const PLANS_EVERY = 3;
/** The free space that it likes around a gravity well. */
const WELL_BERTH = 55;
/** It flies clear of this share of a well's reach. */
const GRIP = 0.7;
/** How far it likes to be from an explosive that it lights. */
const BLAST_BERTH = EXPLOSIVE.blast + 70;
/** Ticks before a blast at which it raises the shield. */
const LAST_MOMENT = 3;
/** The free space that it likes outside a meteor's ring. */
const METEOR_BERTH = 25;
/** With fewer ticks than this before a meteor lands, leaving its ring comes before shooting any threat. */
const METEOR_HASTE = 110;

/** The pilot has no favourites: its pick is chance, but always the same for the same offer. */
export function pilotsPick(wave: number, offer: readonly Upgrade[]): Upgrade {
  return new Random(offer.join(), `pick ${wave}`).pick(offer);
}

/** To the radar, whatever is to be shot first is a saucer, and whatever is only to be dodged is a shot. */
function blipOf(foe: FoeState, snapshot: VoyageSnapshot, ship: ShipState): Blip {
  const { x, y, vx, vy } = contactWith(foe, snapshot, ship, STYLE.horizon / 2);
  const isBomb = foe.kind === 'explosive';
  const spared = foe.guard !== 'open' || (isBomb && length(x, y) < BLAST_BERTH);
  const kind = spared ? 'shot' : isBomb || foe.kind === 'armoured' ? 'splits' : 'saucer';
  const { radius } = foe;
  const margin = foe.kind === 'well' ? WELL_BERTH : STYLE.margin;
  const dangerIn = timeToReach(x, y, vx, vy, radius + ship.radius + margin);
  return { x, y, vx, vy, radius, kind, dangerIn, doomedIn: NEVER };
}

/** Where to aim so that the wind carries a shot onto a blip. What is near enough to dodge hardly moves. */
function upwind(blip: Blip): Blip {
  const { speed, lifetime } = STYLE.physics.shot;
  const flight = Math.min(lifetime, length(blip.x, blip.y) / speed);
  return { ...blip, x: blip.x - ((EDITION.twists.wind.wind?.onShots ?? 0) * flight * flight) / 2 };
}

function isInBlast(foe: FoeState, ship: ShipState): boolean {
  return (
    foe.kind === 'explosive' && foe.warning > 0 && foe.warning <= LAST_MOMENT && reaches(foe, EXPLOSIVE.blast, ship)
  );
}

/** A place away from a well that has the ship in its grip, or from a lit fuse. */
function refuge({ voyage }: VoyageSnapshot, ship: ShipState): Body | undefined {
  for (const foe of voyage.foes) {
    const reach = foe.kind === 'well' ? WELL.reach * GRIP : foe.kind === 'explosive' && foe.warning > 0 && BLAST_BERTH;
    if (reach && reaches(foe, reach, ship)) return atRest(stepFrom(ship, towards(foe, ship), reach), 0);
  }
  return undefined;
}

/** The safest burn out of a meteor's ring, if the ship would coast to an end inside it. */
function leaveRing(snapshot: VoyageSnapshot, blips: Blip[], ship: ShipState, heading: Heading, style: Airmanship) {
  const { field, voyage } = snapshot;
  const { meteor } = voyage;
  if (!meteor) return null;
  const drag = voyage.twist === 'ice' ? 1 : SHIPS[voyage.ship].hull.drag;
  const ticks = Math.min(meteor.warning, voyage.upgrades.includes('anchor') ? GEAR.anchor.after : NEVER);
  let coast = 0;
  for (let tick = 0; tick < ticks; tick++) coast = (coast + 1) * drag;
  const x = gap(ship.x + ship.vx * coast, meteor.x, field.width);
  const y = gap(ship.y + ship.vy * coast, meteor.y, field.height);
  if (!meteor.following && length(x, y) > meteor.radius + METEOR_BERTH) return null;
  // Once the ship is under way, only the half of the compass that leads on outwards will do.
  const outwards = length(x, y) > ship.radius ? { x: -x, y: -y } : undefined;
  return { turn: chooseEscape(blips, ship, heading, style, outwards), burn: true } satisfies Plan;
}

/** Arcade's pilot, taught what the new foes are. It knows nothing of the bosses' patterns. */
export function createVoyagePilot(): (snapshot: VoyageSnapshot) => Command {
  let sinceShot = NEVER;
  let sincePlan = NEVER;
  let pondered = 0;
  let plan = { angle: 0, burn: false };
  let style: Airmanship | undefined;
  return (snapshot) => {
    const { ship, arcade, voyage } = snapshot;
    const { offer, foes } = voyage;
    sinceShot++;
    pondered = offer ? pondered + 1 : 0;
    if (offer || !ship) sincePlan = NEVER;
    if (offer) return pondered < PONDERS ? 0 : (PICKS[offer.indexOf(pilotsPick(arcade.wave, offer))] ?? 0);
    if (!ship) return 0;
    style ??= styleOf(voyage.ship);
    const heading = new Heading(ship.angle);
    let blips = scan(snapshot, ship, STYLE);
    for (const foe of foes) blips.push(blipOf(foe, snapshot, ship));
    if (voyage.twist === 'wind') blips = blips.map(upwind);

    if (++sincePlan >= PLANS_EVERY) {
      sincePlan = 0;
      const leaving = leaveRing(snapshot, blips, ship, heading, style);
      const isUrgent = leaving && voyage.meteor && voyage.meteor.warning < METEOR_HASTE;
      const { turn, burn } =
        (isUrgent ? null : survive(blips, ship, heading, style)) ??
        leaving ??
        hunt(refuge(snapshot, ship), blips, ship, heading, style);
      plan = { angle: ship.angle + turn, burn };
    }
    const [turn, burn] = [plan.angle - ship.angle, plan.burn];
    let keys = burn && Math.abs(turn) < BURN_CONE ? THRUST : 0;
    if (Math.abs(turn) > STYLE.steady) keys |= turn > 0 ? LEFT : RIGHT;
    if (isAboutToCrash(blips, ship) || foes.some((foe) => isInBlast(foe, ship)))
      return keys | (arcade.shieldCharge > 0 && !voyage.canBlink ? SHIELD : HYPERSPACE);
    const reload = voyage.upgrades.includes('cannon') ? GUNS.cannon.reload.plain : STYLE.reload;
    if ((!arcade.power && sinceShot < reload) || !isLinedUp(blips, heading, STYLE)) return keys;
    sinceShot = 0;
    return keys | FIRE;
  };
}
