import type { ArcadeShip } from '../../arcade/arcade-ship.js';
import { collideAllButGuns, playerShotStrikes, strikeShip } from '../../arcade/collisions.js';
import type { Volley } from '../../arcade/gun.js';
import type { Sky } from '../../arcade/sky.js';
import { firstMet, met } from '../../arcade/sweep.js';
import type { Shot } from '../../objects/shot.js';
import type { Body, LossCause } from '../../snapshot.js';
import type { Fighter } from './fighter.js';
import { MELEE_POINTS } from './tuning.js';

interface Arena extends Sky {
  readonly players: readonly Fighter[];
  readonly leader: Fighter | null;
}

/** Arcade's collisions, and those between rivals. A shot outlives its ship, so two can down each other. */
export function settleKills(arena: Arena): void {
  const { players } = arena;
  for (const shooter of players) shooter.gun.resolve((shot, volley) => shotStrikes(arena, shooter, shot, volley));
  for (const one of players) for (const other of players) if (one.seat < other.seat) ram(arena, one, other);
  collideAllButGuns(arena);
}

function shotStrikes(arena: Arena, shooter: Fighter, shot: Shot, volley: Volley): boolean {
  for (const rival of arena.players) {
    const ship = rival !== shooter && rival.exposed;
    if (!ship || !met(shot, ship)) continue;
    if (firstMet<Body>(shot, [ship, ...arena.swarm.comets], volley.pierced) !== ship) continue;
    volley.pierced?.add(ship);
    if (ship.shielded) strikeShip(rival, 'shot');
    else down(arena, rival, ship, 'shot', shooter);
    return true;
  }
  return playerShotStrikes(arena, shooter, shot, volley);
}

/** A shield downs a bare ship. Two shields bounce, and two bare ships are lost for nothing. */
function ram(arena: Arena, one: Fighter, other: Fighter): void {
  const first = one.exposed;
  const second = other.exposed;
  if (!first || !second || !first.overlapping(second)) return;
  if (first.shielded && second.shielded) {
    const before = first.state;
    first.bounceOff(second);
    second.bounceOff(before);
  }
  const strike = (struck: Fighter, ship: ArcadeShip, by: Fighter, ram: ArcadeShip) => {
    if (ship.shielded) strikeShip(struck, 'ship');
    else if (ram.shielded) down(arena, struck, ship, 'ship', by);
    else struck.loseShip('ship', by);
  };
  strike(one, first, other, second);
  strike(other, second, one, first);
}

function down(arena: Arena, victim: Fighter, ship: ArcadeShip, cause: LossCause, by: Fighter): void {
  const wanted = victim === arena.leader;
  const points = MELEE_POINTS.rival + (wanted ? MELEE_POINTS.bounty : 0);
  by.scoreboard.score += points;
  by.feats++;
  if (wanted) arena.dropPickup(ship);
  victim.loseShip(cause, by, points);
}
