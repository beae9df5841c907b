import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Pickup } from '../../../../source/games/comets/engine/arcade/pickup.js';
import { PHYSICS } from '../../../../source/games/comets/engine/arcade/tuning.js';
import { createAutopilot } from '../../../../source/games/comets/engine/autopilot.js';
import { classic } from '../../../../source/games/comets/engine/classic.js';
import { HYPERSPACE, SHIELD } from '../../../../source/games/comets/engine/command.js';
import { parseLayout } from '../../../../source/games/comets/engine/layout/index.js';
import { Shot } from '../../../../source/games/comets/engine/objects/shot.js';
import { stage } from './arcade/stage.js';

function flyScene(scene, ticks) {
  const pilot = createAutopilot();
  for (let tick = 0; tick < ticks; tick++) scene.play(pilot(scene.view()));
}

test('it clears the first level of Classic on at least 9 seeds in 10', () => {
  const { comets, warnings } = parseLayout(readFileSync('comets.txt', 'utf8'), 'comets.txt');
  const wins = Array.from({ length: 50 }, (_, seed) => {
    const engine = classic.start(String(seed), { source: 'comets.txt', comets });
    const pilot = createAutopilot();
    for (let frame = 0; frame < 9000 && !engine.outcome; frame++) engine.step([pilot(engine.snapshot())]);
    return engine.outcome?.won;
  }).filter(Boolean);
  expect(warnings).toEqual([]);
  expect(wins.length).toBeGreaterThanOrEqual(45);
});

test('it leads a crossing target, and hits with its first shot', () => {
  const scene = stage();
  scene.comet('Small', -60, -200, 3, 0);
  flyScene(scene, 60);
  expect(scene.view()).toMatchObject({ comets: [], arcade: { shotsFired: 1, shotsHit: 1 } });
});

test('it dodges a shot that is coming across an edge', () => {
  const scene = stage();
  Object.assign(scene.ship, { x: 20, charge: 0 });
  scene.world.raiders.shots.push(new Shot(780, 240, 4, 0, { ...PHYSICS, shot: { radius: 4, speed: 4, lifetime: 99 } }));
  flyScene(scene, 90);
  expect(scene.events).toEqual([]);
  expect(scene.view().ship.y).not.toBe(240);
});

test.each([
  ['raises the shield', 10, SHIELD],
  ['jumps, with no charge left,', 0, HYPERSPACE],
])('it %s at the last moment', (_, charge, key) => {
  const scene = stage();
  scene.ship.charge = charge;
  scene.comet('Large', 75, 0, -2, 0);
  expect(createAutopilot()(scene.view()) & (SHIELD | HYPERSPACE)).toBe(key);
});

test('it fetches a pickup', () => {
  const scene = stage();
  scene.world.pickups.push(new Pickup('spread', { x: 200, y: 400 }, 1));
  flyScene(scene, 300);
  expect(scene.view().arcade.power?.kind).toBe('spread');
});
