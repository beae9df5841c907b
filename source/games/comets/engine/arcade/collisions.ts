import type { Comet } from '../objects/comet.js';
import type { Shot } from '../objects/shot.js';
import { cometState } from '../states.js';
import type { ArcadeShip } from './arcade-ship.js';
import type { Volley } from './gun.js';
import { Pickup } from './pickup.js';
import type { LossCause } from './player.js';
import { Saucer } from './saucer.js';
import { firstMet, met } from './sweep.js';
import { PICKUPS, SHIELDING } from './tuning.js';
import type { World } from './world.js';

type Destroyer = 'player' | 'saucer' | 'comet';

/** Settles all that met during the tick's moves. The player's shots come first, so a tie goes to the player. */
export function collide(world: World): void {
  const { player, raiders } = world;
  player.gun.resolve((shot, volley) => playerShotStrikes(world, shot, volley));
  raiders.shots = raiders.shots.filter((shot) => !saucerShotStrikes(world, shot) && !shot.expired);
  if (raiders.saucer) crashSaucer(world, raiders.saucer);
  if (player.ship) takePickups(world, player.ship);
  if (player.ship?.safeTicks === 0) crashShip(world, player.ship);
}

function playerShotStrikes(world: World, shot: Shot, { pierced }: Volley): boolean {
  const { saucer } = world.raiders;
  const { comets } = world.swarm;
  const target = firstMet<Comet | Saucer>(shot, saucer && met(shot, saucer) ? [saucer, ...comets] : comets, pierced);
  if (!target) return false;
  if (target instanceof Saucer) destroySaucer(world, target, 'player');
  else for (const fragment of destroyComet(world, target, 'player')) pierced?.add(fragment);
  return true;
}

function saucerShotStrikes(world: World, shot: Shot): boolean {
  const { ship } = world.player;
  if (ship?.safeTicks === 0 && met(shot, ship)) {
    strikeShip(world, ship, 'shot');
    return true;
  }
  const comet = firstMet(shot, world.swarm.comets);
  if (comet) destroyComet(world, comet, 'saucer');
  return comet !== undefined;
}

function crashSaucer(world: World, saucer: Saucer): void {
  const comet = firstMet(saucer, world.swarm.comets);
  if (!comet) return;
  destroyComet(world, comet, 'saucer');
  destroySaucer(world, saucer, 'comet');
}

function takePickups(world: World, ship: ArcadeShip): void {
  const pickup = world.pickups.find((each) => each.overlapping(ship));
  if (!pickup) return;
  world.pickups = world.pickups.filter((each) => each !== pickup);
  if (pickup.kind === 'recharge') ship.charge = SHIELDING.charge;
  else world.player.gun.empower(pickup.kind);
  world.announce({ type: 'pickup-taken', pickup: pickup.state });
}

/** As on the cabinet, whatever the ship rams is destroyed and scores. A shield bounces off a comet instead. */
function crashShip(world: World, ship: ArcadeShip): void {
  const { saucer } = world.raiders;
  if (saucer?.overlapping(ship)) {
    destroySaucer(world, saucer, 'player');
    strikeShip(world, ship, 'saucer');
    return;
  }
  const comet = world.swarm.comets.find((each) => each.overlapping(ship));
  if (!comet) return;
  if (ship.shielded) ship.bounceOff(comet);
  else destroyComet(world, comet, 'player');
  strikeShip(world, ship, 'comet');
}

function strikeShip(world: World, ship: ArcadeShip, cause: LossCause): void {
  if (ship.shielded) {
    ship.absorbBlow();
    world.announce({ type: 'shield-hit', ship: ship.state });
  } else {
    world.player.loseShip(cause);
  }
}

function destroyComet(world: World, comet: Comet, by: Destroyer): readonly Comet[] {
  const points = by === 'player' ? world.scoreboard.award(comet.size) : 0;
  world.announce({ type: 'comet-hit', comet: cometState(comet), points });
  if (by === 'player' && ++world.kills % PICKUPS.everyComets === 0) {
    world.pickups.push(Pickup.droppedAt(comet, world.wave.pickups));
  }
  return world.swarm.shatter(comet, world.wave.fragments);
}

function destroySaucer(world: World, saucer: Saucer, by: Destroyer): void {
  const points = by === 'player' ? world.scoreboard.award(saucer.kind) : 0;
  world.announce({ type: 'saucer-hit', saucer: saucer.state, points });
  if (by === 'player') world.pickups.push(Pickup.droppedAt(saucer, world.wave.pickups));
  world.raiders.saucer = null;
}
