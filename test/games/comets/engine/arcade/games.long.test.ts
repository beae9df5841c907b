import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arcade } from '../../../../../source/games/comets/engine/arcade/arcade.js';
import { createAutopilot } from '../../../../../source/games/comets/engine/autopilot.js';
import { FIRE, HYPERSPACE, LEFT, SHIELD, THRUST } from '../../../../../source/games/comets/engine/command.js';
import { distance } from '../../../../../source/games/comets/engine/field.js';
import { Match } from '../../../../../source/kit/rules/match.js';
import { Refusal } from '../../../../../source/kit/rules/refusal.js';

const HALF_AN_HOUR = 108_000;

/** The names of the invariants that a tick broke. */
function broken(before, now) {
  const { field, ship, comets, shots, events } = now;
  const [was, is] = [before.arcade, now.arcade];
  const all = (type) => events.filter((event) => event.type === type);
  const bodies = [ship ?? [], comets, shots, is.saucers, is.saucerShots, is.pickups].flat();
  const known = new Set(before.comets.map(({ id }) => id));
  const arrivals = [
    ...comets.filter(({ id, size }) => size === 'Large' && !known.has(id)),
    ...all('saucer-arrived').map(({ saucer }) => saucer),
  ];
  const room = (body) => distance(field, ship, body) - ship.radius - body.radius;
  const isShare = (value) => value >= 0 && value <= 1;
  const invariants = {
    onField: bodies.every(({ x, y }) => x >= 0 && x < field.width && y >= 0 && y < field.height),
    topSpeed: !ship || Math.hypot(ship.vx, ship.vy) <= 7 + 1e-9,
    shipOnlyInFlight: (ship !== null) === (is.shipPhase === 'flying'),
    distinctIds: new Set(comets.map(({ id }) => id)).size === comets.length,
    scoreIsEarned: is.score === events.reduce((sum, { points = 0 }) => sum + points, was.score),
    livesAddUp: is.lives >= 0 && is.lives === was.lives + all('extra-life').length - all('ship-lost').length,
    wavesInOrder: is.wave === was.wave + all('wave-cleared').length,
    hitsWereFired: is.shotsHit <= is.shotsFired,
    gauges: isShare(is.shieldCharge) && isShare(is.multiplierProgress) && is.multiplier >= 1 && is.multiplier <= 5,
    calmHeart: is.heartbeat >= was.heartbeat && is.heartbeat - was.heartbeat < 3 / 60,
    nothingArrivesOnShip: !ship || arrivals.every((body) => room(body) >= 90),
    safeIsSafe: all('ship-lost').every((lost) => lost.cause === 'hyperspace' || !(before.ship?.safeTicks > 1)),
  };
  return Object.keys(invariants).filter((name) => !invariants[name]);
}

function flyChecked(seed, pilot) {
  const match = new Match(arcade, seed, {});
  let before = match.store.getState().snapshot;
  while (before.tick < HALF_AN_HOUR && match.play(pilot(before))) {
    const now = match.store.getState().snapshot;
    const faults = broken(before, now);
    if (faults.length > 0) throw new Error(`tick ${now.tick} broke ${faults}`);
    before = now;
  }
  const end = match.store.getState();
  expect(end.outcome).toEqual({
    won: false,
    score: end.snapshot.arcade.score,
    detail: `wave ${end.snapshot.arcade.wave}`,
  });

  const replay = new Match(arcade, seed, {});
  replay.playAll(match.log);
  expect(replay.store.getState()).toEqual(end);
  return end.snapshot.arcade;
}

test.each(['a', 'b', 'c'])('the autopilot on seed %s keeps the invariants, passes wave 5, and dies', (seed) => {
  expect(flyChecked(seed, createAutopilot()).wave).toBeGreaterThanOrEqual(6);
});

test.each([
  ['does nothing', () => 0],
  ['spins and fires', () => LEFT | FIRE],
  ['runs with the shield up', () => THRUST | SHIELD],
  ['hides in hyperspace', ({ tick }) => (tick % 2) * HYPERSPACE],
])('a pilot who %s dies early', (_, pilot) => {
  expect(flyChecked('seed', pilot).wave).toBeLessThanOrEqual(3);
});

test('any keys keep the invariants, end the game, and replay alike', () => {
  const holds = fc.array(fc.integer({ min: 0, max: 63 }), { minLength: 1, maxLength: 40 });
  const property = fc.property(fc.string(), holds, (seed, keys) => {
    flyChecked(seed, ({ tick }) => keys[Math.floor(tick / 9) % keys.length]);
  });
  fc.assert(property, { seed: 1979, numRuns: 20 });
});

test('later ticks leave a snapshot as it was', () => {
  const engine = arcade.start('a', {});
  const pilot = createAutopilot();
  const taken = Array.from({ length: 2000 }, () => {
    const snapshot = engine.snapshot();
    const json = JSON.stringify(snapshot);
    engine.step([pilot(snapshot)]);
    return { snapshot, json };
  });
  expect(taken.filter(({ snapshot, json }) => JSON.stringify(snapshot) !== json)).toEqual([]);
});

test('only an empty setup and the six keys are accepted', () => {
  expect(arcade.parseSetup({})).toEqual({});
  for (const data of [null, [], 'a', { lives: 99 }]) expect(() => arcade.parseSetup(data)).toThrow(Refusal);
  expect([63, 64].map((keys) => new Match(arcade, 'a', {}).play(keys))).toEqual([true, false]);
});

test('a score is written in groups of three digits', () => {
  expect([20, 1234560].map(arcade.ranking.format)).toEqual(['20 points', '1,234,560 points']);
});
