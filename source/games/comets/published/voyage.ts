import type { MatchState } from '../../../kit/rules/match.js';
import { POINTS, TICKS_PER_SECOND } from '../engine/arcade/tuning.js';
import { conditionsOf } from '../engine/voyage/conditions.js';
import type { VoyageSetup } from '../engine/voyage/setup.js';
import type { FoeState, VoyageSnapshot } from '../engine/voyage/snapshot.js';
import { BOUNTY, EXPLOSIVE, RUN, WELL } from '../engine/voyage/tuning.js';
import { UPGRADE_IDS, UPGRADES } from '../engine/voyage/upgrades.js';
import { arcadeRules, cometsRules } from './rules.js';
import { arcadeState, kindView } from './state.js';
import type { FoeView, VoyageRules, VoyageState } from './voyage-api.js';

function foeView(foe: FoeState): FoeView {
  const { guard, health, warning, facing } = foe;
  return { ...kindView(foe), guard, health, warning, facing: { x: facing.x, y: facing.y } };
}

export function voyageState(match: MatchState<VoyageSnapshot>): VoyageState {
  const { upgrades, offer, foes, meteor, gear, canBlink } = match.snapshot.voyage;
  return Object.assign(arcadeState(match), {
    upgrades: [...upgrades],
    offer: offer && [...offer],
    foes: foes.map(foeView),
    meteor: meteor && {
      x: meteor.x,
      y: meteor.y,
      radius: meteor.radius,
      warning: meteor.warning,
      following: meteor.following,
    },
    gear: gear.map(({ kind, x, y, vx, vy, radius }) => ({ kind, x, y, vx, vy, radius })),
    canBlink,
  });
}

export function voyageRules(setup: VoyageSetup): VoyageRules {
  const { powerFrames: _, ...arcade } = arcadeRules();
  const { armoured, explosive, hunter, saucer, segment } = BOUNTY;
  const { fleets, hull, homeBonus } = conditionsOf(setup);
  const ships = [...fleets];
  return {
    ...arcade,
    ...cometsRules('voyage', TICKS_PER_SECOND, hull.physics, hull),
    lives: ships[0] ?? 0,
    waves: RUN.waves,
    bossEvery: RUN.bossEvery,
    ships,
    twist: setup.twist ?? null,
    shipName: setup.ship ?? 'dart',
    tier: setup.tier ?? 1,
    homeBonus,
    upgrades: Object.fromEntries(UPGRADE_IDS.map((id) => [id, UPGRADES[id].slice(1)])) as VoyageRules['upgrades'],
    points: {
      Large: POINTS.Large,
      Medium: POINTS.Medium,
      Small: POINTS.Small,
      armoured,
      explosive,
      hunter,
      saucer,
      segment,
    },
    explosive: { fuse: EXPLOSIVE.fuse, blast: EXPLOSIVE.blast },
    well: { reach: WELL.reach, pull: WELL.pull },
  };
}
