import fc from 'fast-check';
import { expect, test } from 'vitest';
import { met } from '../../../../source/games/comets/engine/arcade/sweep.js';
import { FIELD, PHYSICS } from '../../../../source/games/comets/engine/arcade/tuning.js';
import { wrap } from '../../../../source/games/comets/engine/field.js';
import { SmallComet } from '../../../../source/games/comets/engine/objects/comet.js';
import { Shot } from '../../../../source/games/comets/engine/objects/shot.js';
import { Swarm } from '../../../../source/games/comets/engine/swarm.js';

// Round a corner of the field, where both edges wrap.
const body = fc
  .tuple(...[45, 45, 20, 20].map((most) => fc.noBias(fc.integer({ min: -most * 10, max: most * 10 }))))
  .map(([x, y, vx, vy]) => [wrap(x / 10, FIELD.width), wrap(y / 10, FIELD.height), vx / 10, vy / 10, PHYSICS]);

test('every comet that a shot has met or touches is near it, and most others are not', () => {
  const counts = { hit: 0, near: 0, all: 0 };
  for (const [ofShot, ofComet] of fc.sample(fc.tuple(body, body), { seed: 1, numRuns: 3000 })) {
    const [swarm, shot, comet] = [new Swarm(), new Shot(...ofShot), new SmallComet(...ofComet)];
    swarm.add(comet);
    counts.all++;
    counts.near += swarm.near(shot).length;
    if (!met(shot, comet) && !shot.overlapping(comet)) continue;
    counts.hit++;
    expect(swarm.near(shot)).toEqual([comet]);
  }
  expect(counts.hit).toBeGreaterThan(300);
  expect(counts.near).toBeLessThan(counts.all * 0.6);
});
