import { describe, expect, test } from 'vitest';
import { FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST } from '../../../../../source/games/comets/engine/command.js';
import { Shot } from '../../../../../source/games/comets/engine/objects/shot.js';
import { stage } from './stage.js';

const degrees = (radians) => (radians * 180) / Math.PI;

describe('handling', () => {
  test('a tap turns by under 2°, and a held key by 250° a second', () => {
    const scene = stage();
    const turn = (keys, ticks) => degrees(-scene.ship.angle + scene.play(keys, ticks).ship.angle);
    expect(turn(LEFT, 1)).toBeCloseTo(1.56, 2);
    turn(LEFT, 5);
    expect(turn(LEFT, 60)).toBeCloseTo(250, 0);
    expect(turn(RIGHT, 1)).toBeCloseTo(-1.56, 2);
    expect(turn(LEFT | RIGHT, 9)).toBe(0);
  });

  test('the ship starts pointing up, reaches its top speed, and drags to a halt', () => {
    const scene = stage();
    expect(scene.play(THRUST, 120).ship.vy).toBeCloseTo(-6.93, 2);
    expect(scene.play(0, 69).ship.vy).toBeCloseTo(-6.93 / 2, 1);
  });
});

describe('lives', () => {
  test('ramming a comet breaks it, scores, and costs a life', () => {
    const scene = stage();
    scene.comet('Large', 60, 0);
    expect(scene.play()).toMatchObject({
      ship: null,
      comets: [{ size: 'Medium' }, { size: 'Medium' }],
      arcade: { score: 20, lives: 2, shipPhase: 'respawning' },
    });
  });

  test('a new ship comes to the centre after 1.5 s, and is safe for 2.5 s', () => {
    const scene = stage();
    scene.play(THRUST, 30);
    scene.world.player.loseShip('comet');
    expect(scene.until('ship-spawned')).toMatchObject({ tick: 120, ship: { x: 468, y: 240, vy: 0 } });
    scene.comet('Small', 0, 0);
    expect(scene.until('ship-lost')).toMatchObject({ tick: 270, cause: 'comet' });
  });

  test('it waits for a comet to pass', () => {
    const scene = stage();
    scene.world.player.loseShip('comet');
    const comet = scene.comet('Small', -200, 0, 2, 0);
    scene.until('ship-spawned');
    expect(comet.x - 468).toBe(108);
  });

  test('it comes elsewhere if the centre never clears', () => {
    const scene = stage();
    scene.world.player.loseShip('comet');
    scene.comet('Large', 0, 0);
    const { tick, ship } = scene.until('ship-spawned');
    expect(tick).toBe(210);
    expect(Math.hypot(ship.x - 468, ship.y - 240)).toBeGreaterThan(300);
  });

  test('the game ends 1.5 s after the last life', () => {
    const scene = stage();
    scene.world.scoreboard.lives = 1;
    scene.comet('Small', 0, 0);
    expect(scene.play(0, 90).arcade).toMatchObject({ lives: 0, shipPhase: 'over' });
    expect(scene.engine.outcome).toBeNull();
    scene.play();
    expect(scene.engine.outcome).toMatchObject({ won: false, score: 100 });
  });
});

describe('the shield', () => {
  test('lasts 2.5 s, drains only while up, and stops the gun', () => {
    const scene = stage();
    expect(scene.play(SHIELD | FIRE, 75)).toMatchObject({ ship: { shielded: true }, shots: [] });
    expect(scene.play(0, 99).arcade.shieldCharge).toBe(0.5);
    expect(scene.play(SHIELD, 75).ship.shielded).toBe(true);
    expect(scene.play(SHIELD).ship.shielded).toBe(false);
  });

  test.each([
    ['head on', 80, -2],
    ['from its very centre', 0, 0],
  ])('bounces off a comet %s, once, at a cost', (_, x, vx) => {
    const scene = stage();
    const comet = scene.comet('Large', x, 0, vx, 0);
    expect(scene.play(SHIELD, 15).arcade).toMatchObject({ lives: 3, score: 0, shieldCharge: 0.7 });
    expect(scene.all('shield-hit')).toHaveLength(1);
    expect(scene.ship.overlapping(comet)).toBe(false);
  });

  test.each([
    ['shot', (scene) => scene.world.raiders.shots.push(new Shot(440, 240, 4, 0))],
    ['saucer', (scene) => scene.saucer('wild', 30, 0)],
  ])('stops a %s that would be fatal', (cause, threaten) => {
    const [bare, shielded] = [stage(), stage()];
    threaten(bare);
    threaten(shielded);
    expect(bare.until('ship-lost').cause).toBe(cause);
    expect(shielded.play(SHIELD, 9).arcade).toMatchObject({ lives: 3, saucers: [], saucerShots: [] });
  });
});

describe('hyperspace', () => {
  test('takes the ship away for 48 ticks, once for a held key, and sets it down at rest', () => {
    const scene = stage();
    scene.play(THRUST, 9);
    expect(scene.play(HYPERSPACE)).toMatchObject({ ship: null, arcade: { shipPhase: 'hyperspace' } });
    expect(scene.until('hyperspace-in', HYPERSPACE)).toMatchObject({ tick: 58, ship: { vx: 0, vy: 0, safeTicks: 30 } });
    scene.play(HYPERSPACE, 300);
    expect(scene.all('hyperspace-out')).toHaveLength(1);
  });

  test('is fatal about one time in six', () => {
    const losses = Array.from({ length: 600 }, (_, seed) => {
      const scene = stage(String(seed));
      scene.play(HYPERSPACE, 50);
      return scene.all('ship-lost').filter(({ cause }) => cause === 'hyperspace');
    }).flat();
    expect(losses.length).toBeGreaterThan(70);
    expect(losses.length).toBeLessThan(130);
  });
});
