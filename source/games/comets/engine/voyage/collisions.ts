import type { ArcadeShip } from '../arcade/arcade-ship.js';
import { contactTime, firstMet, met } from '../arcade/sweep.js';
import { PHYSICS } from '../arcade/tuning.js';
import type { Shot } from '../objects/shot.js';
import type { Body } from '../snapshot.js';
import { Foe } from './foes/foe.js';
import type { Sector, Target } from './sector.js';
import type { Device } from './ship/gear.js';
import { GEAR, GUNS } from './ship/tuning.js';

/** Settles all that met during the tick's moves. The player's weapons come first, so a tie goes to the player. */
export function collide(sector: Sector): void {
  const { gun } = sector.player;
  sector.spotter.forget();
  for (const comet of sector.comets) sector.spotter.note(comet);
  for (const foe of sector.foes) sector.spotter.note(foe);
  gun.resolve((shot, { pierced }) => shotStrikes(sector, shot, pierced));
  if (gun.strays.length > 0) gun.strays = gun.strays.filter((shot) => !shotStrikes(sector, shot) && !shot.expired);
  for (const device of sector.gear.devices) deviceStrikes(sector, device);

  const { ship } = sector;
  const wound = ship?.safeTicks === 0 && firstMet(ship, sector.hostileShots);
  if (sector.hostileShots.length > 0)
    sector.hostileShots = sector.hostileShots.filter((shot) => shot !== wound && !shot.expired);
  if (wound) sector.strikeShip('shot');
  if (sector.ship && sector.spotter.mayHaveMet(sector.ship)) crash(sector, sector.ship);
  sector.buryFallen();
}

function firstTarget(sector: Sector, body: Body, passed?: ReadonlySet<Body>): Target | undefined {
  if (!sector.spotter.mayHaveMet(body)) return undefined;
  const comet = firstMet(body, sector.comets, passed);
  const foe = firstMet(
    body,
    sector.foes.filter(({ guard, health }) => guard !== 'hollow' && health > 0),
  );
  if (!foe) return comet;
  return comet && contactTime(body, comet) < contactTime(body, foe) ? comet : foe;
}

function swat(sector: Sector, body: Body): void {
  if (firstMet(body, sector.hostileShots)) sector.hostileShots = sector.hostileShots.filter((shot) => !met(body, shot));
}

function shotStrikes(sector: Sector, shot: Shot, pierced?: Set<Body>): boolean {
  const { cannon, flak, lance } = sector.player.ranks;
  const target = firstTarget(sector, shot, pierced);
  if (!target) return flak > 0 && shot.expired && sector.burst(shot, GUNS.flak, 1);

  const isFoe = target instanceof Foe;
  const from = lance > 1 ? undefined : { x: shot.x - shot.vx, y: shot.y - shot.vy };
  // A burst takes the place of the hit on a comet, whose fragments it would otherwise break at birth.
  if (flak < 2 || isFoe)
    for (const fragment of sector.strike(target, { harm: cannon ? GUNS.cannon.harm : 1, from })) pierced?.add(fragment);
  if (flak > 1) sector.burst(shot, GUNS.flak, 1);
  if (flak > 1 && pierced) for (const comet of sector.comets) if (met(shot, comet)) pierced.add(comet);
  // Even a lance stops at what it fails to break.
  if (isFoe && target.health > 0) shot.age = PHYSICS.shot.lifetime + 1;
  return true;
}

function deviceStrikes(sector: Sector, device: Device): void {
  if (device.kind !== 'mine') swat(sector, device);
  const target = device.isLive && firstTarget(sector, device);
  if (!target) return;
  sector.gear.spend(device);
  if (device.kind !== 'mine') return void sector.strike(target, { harm: 1 });
  sector.blast(device, GEAR.mines.blast);
  if (sector.player.ranks.mines > 1) sector.player.gun.ring(device);
}

function crash(sector: Sector, ship: ArcadeShip): void {
  const touches = (target: Target) => target.overlapping(ship);
  const target = sector.comets.find(touches) ?? sector.foes.find((foe) => foe.health > 0 && touches(foe));
  if (!target) return;
  const foe = target instanceof Foe ? target : null;
  const { player } = sector;
  if (player.ramming && foe?.guard !== 'hollow' && foe?.kind !== 'well') {
    sector.strike(target, { harm: GEAR.ram.harm });
    if (player.ranks.ram > 1) sector.blast(ship, GEAR.ram.blast);
    if (foe?.health) ship.bounceOff(foe);
    ship.safeTicks = Math.max(ship.safeTicks, GEAR.ram.safeTicks);
  } else if (ship.safeTicks === 0) {
    if (ship.shielded) ship.bounceOff(target);
    else sector.strike(target, { harm: GEAR.ram.harm });
    sector.strikeShip(foe?.kind ?? 'comet');
  }
}
