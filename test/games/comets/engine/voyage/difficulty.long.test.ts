import { expect, test } from 'vitest';
import { slowAndShaky } from '../../../../../source/games/comets/engine/pilot/slow-and-shaky.js';
import { createVoyagePilot } from '../../../../../source/games/comets/engine/voyage/pilot.js';
import { voyage } from '../../../../../source/games/comets/engine/voyage/voyage.js';

// The first quarter of the seeds that bench/voyage.ts plays.
const SEEDS = Array.from({ length: 50 }, (_, index) => `difficulty-${index}`);

function fly(seed, pilot, lastWave = 15) {
  const engine = voyage.start(seed, {});
  let snapshot = engine.snapshot();
  for (; !engine.outcome && snapshot.arcade.wave <= lastWave; snapshot = engine.snapshot())
    engine.step([pilot(snapshot)]);
  return { won: engine.outcome?.won, wave: snapshot.arcade.wave };
}

test('the autopilot wins 40 to 80% of voyages', () => {
  const share = SEEDS.filter((seed) => fly(seed, createVoyagePilot()).won).length / SEEDS.length;
  expect(share).toSatisfy((wins) => wins >= 0.4 && wins <= 0.8);
});

test('the slow and shaky pilot reaches the second boss in most', () => {
  const reached = SEEDS.filter((seed) => fly(seed, slowAndShaky(seed, createVoyagePilot()), 9).wave === 10);
  expect(reached.length).toBeGreaterThan(SEEDS.length / 2);
});
