import type { Comet } from '../objects/comet.js';
import type { Shot } from '../objects/shot.js';
import type { LossCause } from '../snapshot.js';
import { cometState } from '../states.js';
import type { ArcadeShip } from './arcade-ship.js';
import type { Volley } from './gun.js';
import type { Player } from './player.js';
import { Saucer } from './saucer.js';
import type { Sky } from './sky.js';
import { firstMet, met } from './sweep.js';
import { PICKUPS, SHIELDING } from './tuning.js';

/** Settles all that met during the tick's moves. The players' shots come first, so a tie goes to a player. */
export function collide(sky: Sky): void {
  for (const player of sky.players) player.gun.resolve((shot, volley) => playerShotStrikes(sky, player, shot, volley));
  collideAllButGuns(sky);
}

export function collideAllButGuns(sky: Sky): void {
  const { raiders } = sky;
  if (raiders.shots.length > 0)
    raiders.shots = raiders.shots.filter((shot) => !saucerShotStrikes(sky, shot) && !shot.expired);
  if (raiders.saucer) crashSaucer(sky, raiders.saucer);
  for (const player of sky.players) {
    const { ship } = player;
    if (ship && sky.pickups.length > 0) takePickups(sky, player, ship);
    if (ship?.safeTicks === 0) crashShip(sky, player, ship);
  }
}

export function playerShotStrikes(sky: Sky, player: Player, shot: Shot, { pierced }: Volley): boolean {
  const { saucer } = sky.raiders;
  const comets = sky.swarm.near(shot);
  if (comets.length === 0 && !saucer) return false;
  const target = firstMet<Comet | Saucer>(shot, saucer && met(shot, saucer) ? [saucer, ...comets] : comets, pierced);
  if (!target) return false;
  if (target instanceof Saucer) destroySaucer(sky, target, player);
  else for (const fragment of destroyComet(sky, target, player)) pierced?.add(fragment);
  return true;
}

function saucerShotStrikes(sky: Sky, shot: Shot): boolean {
  const player = sky.players.find(({ ship }) => ship?.safeTicks === 0 && met(shot, ship));
  if (player) {
    strikeShip(player, 'shot');
    return true;
  }
  const comet = firstMet(shot, sky.swarm.near(shot));
  if (comet) destroyComet(sky, comet);
  return comet !== undefined;
}

function crashSaucer(sky: Sky, saucer: Saucer): void {
  const comet = firstMet(saucer, sky.swarm.near(saucer));
  if (!comet) return;
  destroyComet(sky, comet);
  destroySaucer(sky, saucer);
}

function takePickups(sky: Sky, player: Player, ship: ArcadeShip): void {
  const pickup = sky.pickups.find((each) => each.overlapping(ship));
  if (!pickup) return;
  sky.pickups = sky.pickups.filter((each) => each !== pickup);
  if (pickup.kind === 'recharge') ship.charge = SHIELDING.charge;
  else player.gun.empower(pickup.kind);
  player.announce({ type: 'pickup-taken', pickup: pickup.state });
}

/** As in the arcade original, whatever the ship rams is destroyed and scores. A shield bounces off a comet instead. */
function crashShip(sky: Sky, player: Player, ship: ArcadeShip): void {
  const { saucer } = sky.raiders;
  if (saucer?.overlapping(ship)) {
    destroySaucer(sky, saucer, player);
    strikeShip(player, 'saucer');
    return;
  }
  const comet = sky.swarm.touching(ship);
  if (!comet) return;
  if (ship.shielded) ship.bounceOff(comet);
  else destroyComet(sky, comet, player);
  strikeShip(player, 'comet');
}

export function strikeShip(player: Player, cause: LossCause): void {
  const { ship } = player;
  if (ship?.shielded) {
    ship.absorbBlow();
    player.announce({ type: 'shield-hit', ship: ship.state });
  } else {
    player.loseShip(cause);
  }
}

function destroyComet(sky: Sky, comet: Comet, by?: Player): readonly Comet[] {
  const points = by?.scoreboard.award(comet.size) ?? 0;
  (by ?? sky).announce({ type: 'comet-hit', comet: cometState(comet), points });
  if (by && ++sky.kills % PICKUPS.everyComets === 0) sky.dropPickup(comet);
  return sky.swarm.shatter(comet, sky.wave.fragments);
}

function destroySaucer(sky: Sky, saucer: Saucer, by?: Player): void {
  const points = by?.scoreboard.award(saucer.kind) ?? 0;
  (by ?? sky).announce({ type: 'saucer-hit', saucer: saucer.state, points });
  if (by) sky.dropPickup(saucer);
  sky.raiders.saucer = null;
}
