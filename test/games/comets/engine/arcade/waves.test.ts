import { describe, expect, test } from 'vitest';
import { Wave } from '../../../../../source/games/comets/engine/arcade/wave.js';
import { createAutopilot } from '../../../../../source/games/comets/engine/autopilot.js';
import { FIRE, HYPERSPACE, LEFT } from '../../../../../source/games/comets/engine/command.js';
import { Shot } from '../../../../../source/games/comets/engine/objects/shot.js';
import { game, stage } from './stage.js';

function startOfWave(number, seed = 'seed') {
  const scene = game(seed);
  scene.world.wave = new Wave(seed, number);
  scene.until('wave-started');
  return scene;
}

const velocities = (comets) => comets.map(({ vx, vy }) => [vx, vy]);

describe('waves', () => {
  test.each([
    [1, 4, 1],
    [2, 5, 1.22],
    [5, 8, 1.88],
    [8, 11, 2.54],
    [11, 11, 3.2],
  ])('wave %i has %i large comets at %d times the pace', (number, count, pace) => {
    const scene = game();
    scene.world.wave = new Wave('seed', number);
    while (!scene.world.wave.allArrived) scene.world.wave.step(scene.world.swarm, []);
    const { comets } = scene.view();
    expect(comets.map(({ size }) => size)).toEqual(new Array(count).fill('Large'));
    for (const { vx, vy } of comets) expect(Math.abs(Math.hypot(vx, vy) / pace - 0.95)).toBeLessThanOrEqual(0.25);
  });

  test('the next follows 2.5 s after the last comet, and is the same however this one was played', () => {
    const secondWave = (opening) => {
      const scene = game();
      scene.world.scoreboard.lives = 99;
      scene.play(opening, 400);
      const pilot = createAutopilot();
      while (scene.view().arcade.wave === 1) scene.play(pilot(scene.view()));
      expect(scene.view()).toMatchObject({ comets: [], arcade: { wave: 2, nextWaveIn: 150 } });
      scene.world.player.ship.appearAt({ x: 468, y: 240 }, 999);
      return scene.play(0, 150).comets.map(({ id, ...comet }) => comet);
    };
    expect(secondWave(LEFT | FIRE)).toHaveLength(5);
    expect(secondWave(LEFT | FIRE)).toEqual(secondWave(HYPERSPACE));
    expect(velocities(startOfWave(2, 'other').view().comets)).not.toEqual(velocities(secondWave(0)));
  });

  test('a comet due on top of the ship appears later, on the same path', () => {
    const reference = startOfWave(1);
    const [due] = reference.view().comets;
    const scene = game();
    scene.ship.appearAt(due, 0);
    scene.until('wave-started');
    expect(velocities(scene.view().comets)).not.toContainEqual([due.vx, due.vy]);

    for (const each of [scene, reference]) each.ship.safeTicks = 999;
    const later = (each) => each.play(0, 300).comets.find(({ vx }) => vx === due.vx);
    const { x, y } = later(reference);
    expect(later(scene)).toMatchObject({ x, y });
  });

  test('the heartbeat rests before a wave, then quickens to under 3 Hz', () => {
    const wave = new Wave('seed', 1);
    const rates = [-1, 0, 1200, 1e6].map((age) => Object.assign(wave, { age }).beatsPerTick * 60);
    expect(rates).toEqual([0, 0.9, 1.75, 2.6].map((rate) => expect.closeTo(rate)));
    expect(startOfWave(1).play(0, 60).arcade.heartbeat).toBeCloseTo(0.94, 1);
  });
});

describe('saucers', () => {
  function quietSky(seed, score = 0) {
    const scene = stage(seed);
    scene.world.scoreboard.score = score;
    scene.ship.safeTicks = 1e6;
    // Saucers come only while there are comets, so here is one that never breaks.
    scene.comet('Small', 0, 0);
    scene.world.swarm.shatter = () => [];
    return scene;
  }

  test('the first comes after 13 s, holds fire for a second, crosses once and leaves', () => {
    const scene = quietSky('seed');
    expect(scene.until('saucer-arrived')).toMatchObject({ tick: 780, saucer: { kind: 'wild', x: 0 } });
    expect(scene.play(0, 59).arcade.saucerShots).toEqual([]);
    expect(scene.play().arcade.saucerShots).toHaveLength(1);
    expect(scene.until('saucer-left').tick).toBe(780 + Math.ceil(936 / 1.7) + 1);
  });

  test('only snipers come from 30,000 points', () => {
    const kinds = Array.from({ length: 20 }, (_, seed) => quietSky(`${seed}`, 30_000).until('saucer-arrived'));
    expect(new Set(kinds.map(({ saucer }) => saucer.kind))).toEqual(new Set(['sniper']));
  });

  test('a player who lingers gets snipers, ever sooner', () => {
    const scene = quietSky('seed');
    const visits = Array.from({ length: 5 }, () => {
      const from = scene.world.tick;
      const { tick, saucer } = scene.until('saucer-arrived');
      scene.until('saucer-left');
      return `${saucer.kind} ${tick - from}`;
    });
    expect(visits).toEqual(['wild 780', 'wild 720', 'wild 660', 'sniper 600', 'sniper 540']);
  });

  test.each([
    ['wild', 100_000, Math.PI],
    ['sniper', 0, 0.45],
    ['sniper', 50_000, 0.245],
    ['sniper', 100_000, 0.04],
  ])("a %s saucer's aim at %i points is off by up to %d rad", (kind, score, error) => {
    const scene = stage();
    const saucer = scene.saucer(kind, -200, 0);
    const shots = Array.from({ length: 300 }, () => saucer.fire(scene.ship, score));
    expect(Math.max(...shots.map(({ vx, vy }) => Math.abs(Math.atan2(vy, vx)))) / error).toBeCloseTo(1, 1);
  });

  test('the sniper leads a moving ship', () => {
    const { vy } = stage().saucer('sniper', -200, 0).fire({ x: 468, y: 240, vx: 0, vy: 2 }, 100_000);
    expect(Math.abs(vy - 2)).toBeLessThan(0.2);
  });

  test.each([
    ['its shot', (scene) => scene.world.raiders.shots.push(new Shot(268, 240, 1, 0))],
    ['crashing', (scene) => scene.saucer('wild', -200, 30)],
  ])('one that breaks a comet by %s earns the player nothing', (_, arrange) => {
    const scene = stage();
    scene.comet('Small', -200, 0);
    arrange(scene);
    expect(scene.play()).toMatchObject({ comets: [], arcade: { score: 0, saucers: [], saucerShots: [], pickups: [] } });
  });
});
