import type { MatchState } from '../../../kit/rules/match.js';
import { HANDLING, TICKS_PER_SECOND } from '../engine/arcade/tuning.js';
import { COOP, RESCUE } from '../engine/multiplayer/coop/tuning.js';
import { MELEE, MELEE_PHYSICS, MELEE_POINTS } from '../engine/multiplayer/melee/tuning.js';
import {
  type Beacon,
  occupied,
  type SeatState,
  type SharedSnapshot,
  seenFrom,
} from '../engine/multiplayer/snapshot.js';
import type {
  BeaconView,
  CoopRules,
  CoopState,
  MeleeRules,
  MeleeState,
  OtherView,
  SharedState,
} from './multiplayer-api.js';
import { arcadeRules, cometsRules } from './rules.js';
import { arcadeState, shipView, shotView } from './state.js';

function beaconView(beacon?: Beacon | null): BeaconView | null {
  return beacon ? { x: beacon.x, y: beacon.y, radius: beacon.radius, progress: beacon.progress } : null;
}

function otherView({ seat, sitter, player: { score, lives }, ship, shots, beacon }: SeatState): OtherView {
  return {
    seat,
    sitter,
    score,
    lives,
    ship: ship && shipView(ship),
    shots: shots.map(shotView),
    beacon: beaconView(beacon),
  };
}

function sharedState(match: MatchState<SharedSnapshot>, seat: number): SharedState {
  const { snapshot, outcome } = match;
  const won = outcome?.results?.findLast((result) => result.seat === seat)?.won ?? false;
  const own = arcadeState({ ...match, snapshot: seenFrom(snapshot, seat), outcome: outcome && { ...outcome, won } });
  const others = occupied(snapshot).filter((other) => other.seat !== seat);
  return Object.assign(own, { seat, others: others.map(otherView) });
}

export function meleeState(match: MatchState<SharedSnapshot>, seat: number): MeleeState {
  const { ticksLeft = 0, leader = null } = match.snapshot.round ?? {};
  return Object.assign(sharedState(match, seat), { framesLeft: ticksLeft, leader });
}

export function coopState(match: MatchState<SharedSnapshot>, seat: number): CoopState {
  const { totalScore, seats } = match.snapshot;
  return Object.assign(sharedState(match, seat), { crewScore: totalScore, beacon: beaconView(seats[seat]?.beacon) });
}

export function meleeRules(): MeleeRules {
  const { comet, rival, bounty } = MELEE_POINTS;
  return {
    ...arcadeRules(),
    ...cometsRules('melee', TICKS_PER_SECOND, MELEE_PHYSICS, HANDLING),
    lives: 1,
    points: { Large: comet, Medium: comet, Small: comet, wild: 0, sniper: 0 },
    multiplier: { highest: 1, hitsPerLevel: 0, missCost: 0 },
    seats: MELEE.seats,
    roundFrames: MELEE.roundTicks,
    respawnFrames: MELEE.respawnDelay,
    safeFrames: MELEE.safeTicks,
    rivalPoints: rival,
    bounty,
  };
}

export function coopRules(): CoopRules {
  const { seats, lives, cometsPerMate } = COOP;
  return { ...arcadeRules(), lives, seats, cometsPerMate, rescue: { radius: RESCUE.radius, frames: RESCUE.ticks } };
}
