import type { MatchState } from '../../../kit/rules/match.js';
import type { Body, CometsSnapshot, ShipState, ShotState } from '../engine/snapshot.js';
import type { ArcadeState, CometsState, ShipView, ShotView } from './api.js';
import { eventsOf } from './events.js';

export function shipView(ship: ShipState): ShipView {
  const { x, y, vx, vy, angle, radius, thrusting, shielded, safeTicks } = ship;
  return { x, y, vx, vy, angle, radius, thrusting, shielded, safeFrames: safeTicks };
}

export function shotView({ id, x, y, vx, vy, age, radius }: ShotState): ShotView {
  return { id, x, y, vx, vy, age, radius };
}

/** Anything that comes in kinds, as saucers and pickups do. */
export function kindView<Kind>({
  id,
  kind,
  x,
  y,
  vx,
  vy,
  radius,
}: Body & { readonly id: number; readonly kind: Kind }) {
  return { id, kind, x, y, vx, vy, radius };
}

export function cometsState({ snapshot, steps, outcome }: MatchState<CometsSnapshot>): CometsState {
  return {
    frame: steps,
    outcome: outcome && (outcome.won ? 'won' : 'lost'),
    ship: snapshot.ship && shipView(snapshot.ship),
    shots: snapshot.shots.map(shotView),
    comets: snapshot.comets.map(({ id, size, x, y, vx, vy, radius }) => ({ id, size, x, y, vx, vy, radius })),
    events: eventsOf(snapshot),
  };
}

export function arcadeState(match: MatchState<CometsSnapshot>): ArcadeState {
  const { arcade } = match.snapshot;
  if (!arcade) throw new Error('this mode has no waves');
  return Object.assign(cometsState(match), {
    score: arcade.score,
    lives: arcade.lives,
    wave: arcade.wave,
    multiplier: arcade.multiplier,
    shield: arcade.shieldCharge,
    power: arcade.power?.kind ?? null,
    saucers: arcade.saucers.map(kindView),
    saucerShots: arcade.saucerShots.map(shotView),
    pickups: arcade.pickups.map(kindView),
  });
}
