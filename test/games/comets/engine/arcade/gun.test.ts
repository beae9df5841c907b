import { describe, expect, test } from 'vitest';
import { Pickup } from '../../../../../source/games/comets/engine/arcade/pickup.js';
import { Scoreboard } from '../../../../../source/games/comets/engine/arcade/scoreboard.js';
import { FIRE, SHIELD } from '../../../../../source/games/comets/engine/command.js';
import { stage } from './stage.js';

const firedAt = (scene) => scene.all('fired').map(({ tick }) => tick);

function stageWith(kind) {
  const scene = stage();
  scene.world.pickups.push(new Pickup(kind, scene.ship, 0));
  scene.play();
  return scene;
}

describe('the gun', () => {
  test('fires five times a second while held, and not after', () => {
    const scene = stage();
    scene.play(FIRE, 60);
    scene.play(0, 60);
    expect(firedAt(scene)).toEqual([1, 13, 25, 37, 49]);
  });

  test('keeps a tap through the cooldown', () => {
    const scene = stage();
    for (const keys of [FIRE, 0, FIRE]) scene.play(keys);
    scene.play(0, 60);
    expect(firedAt(scene)).toEqual([1, 7]);
  });

  test('has four shots in flight at most, and keeps a tap until one is spent', () => {
    const scene = stage();
    for (let tap = 0; tap < 5; tap++) {
      scene.play(FIRE);
      scene.play(0, 5);
    }
    scene.play(0, 60);
    expect(firedAt(scene)).toEqual([1, 7, 13, 19, 47]);
  });

  test('cannot shoot through a comet between ticks', () => {
    const scene = stage();
    scene.play(FIRE, 10);
    scene.comet('Small', -40, -105, 80, 0);
    expect(scene.play().comets).toEqual([]);
  });

  test('hits the nearer of two comets that it meets in one tick', () => {
    const scene = stage();
    const further = scene.comet('Small', 0, -120);
    scene.comet('Small', 0, -115);
    scene.until('comet-hit', FIRE);
    expect(scene.view().comets).toMatchObject([{ id: further.id }]);
  });
});

describe('scoring', () => {
  test.each([
    ['Large', 20, ['Medium', 'Medium']],
    ['Medium', 50, ['Small', 'Small', 'Small']],
    ['Small', 100, []],
  ])('a %s comet is worth %i', (size, points, fragments) => {
    const scene = stage();
    scene.comet(size, 0, -120);
    expect(scene.until('comet-hit', FIRE).points).toBe(points);
    expect(scene.view().comets.map((comet) => comet.size)).toEqual(fragments);
    expect(scene.view().arcade).toMatchObject({ score: points, shotsFired: 1, shotsHit: 1, multiplierProgress: 0.1 });
  });

  test.each([
    ['wild', 200],
    ['sniper', 1000],
  ])('a %s saucer is worth %i and drops a pickup', (kind, points) => {
    const scene = stage();
    scene.saucer(kind, 0, -120);
    expect(scene.until('saucer-hit', FIRE).points).toBe(points);
    expect(scene.view().arcade).toMatchObject({ score: points, saucers: [], pickups: [{ x: 468, y: 120 }] });
  });

  test.each([
    [9, 0, 1],
    [10, 0, 2],
    [11, 1, 1],
    [12, 1, 2],
    [99, 5, 5],
    [99, 6, 4],
  ])('%i hits, then %i misses, multiply by %i', (hits, misses, multiplier) => {
    const board = new Scoreboard({ announce() {} });
    for (let hit = 0; hit < hits; hit++) board.noteHit();
    for (let miss = 0; miss < misses; miss++) board.noteMiss();
    expect(board.award('Small')).toBe(100 * multiplier);
    board.loseLife();
    expect(board.multiplier).toBe(1);
  });

  test.each([
    ['costs the multiplier', 'recharge', true, 1],
    ['is free in an empty sky', 'recharge', false, 2],
    ['is free with the rapid gun', 'rapid', true, 2],
  ])('a miss %s', (_, pickup, hasTarget, multiplier) => {
    const scene = stageWith(pickup);
    for (let hit = 0; hit < 10; hit++) scene.world.scoreboard.noteHit();
    if (hasTarget) scene.comet('Small', 300, 0);
    scene.play(FIRE);
    expect(scene.play(0, 50).arcade.multiplier).toBe(multiplier);
  });

  test('extra lives come at 20,000, 60,000 and 120,000', () => {
    const scores = [];
    const board = new Scoreboard({ announce: () => scores.push(board.score) });
    while (board.score < 150_000) board.award('sniper');
    expect(scores).toEqual([20_000, 60_000, 120_000]);
    expect(board.lives).toBe(6);
  });

  test('but not once the game is lost', () => {
    const board = Object.assign(new Scoreboard({ announce() {} }), { lives: 0, score: 19_990 });
    board.award('Small');
    expect(board.lives).toBe(0);
  });
});

describe('pickups', () => {
  test('the 40th comet drops one, which lasts 10 s', () => {
    const scene = stage();
    scene.world.kills = 38;
    const pickupsAfterKill = () => {
      scene.comet('Small', 0, -120);
      scene.until('comet-hit', FIRE);
      return scene.view().arcade.pickups;
    };
    expect(pickupsAfterKill()).toEqual([]);
    expect(pickupsAfterKill()).toHaveLength(1);
    Object.assign(scene.world.pickups[0], { vx: 0, vy: 0 });
    expect(scene.play(0, 599).arcade.pickups).toHaveLength(1);
    expect(scene.play().arcade.pickups).toEqual([]);
  });

  test('spread fires a fan that counts as one shot', () => {
    const scene = stageWith('spread');
    for (const x of [-34, 0, 34]) scene.comet('Small', x, -200);
    expect(scene.play(FIRE).shots).toHaveLength(3);
    expect(scene.play(0, 30)).toMatchObject({ comets: [], arcade: { shotsFired: 1, shotsHit: 1 } });
  });

  test('rapid fires twelve times a second', () => {
    expect(stageWith('rapid').play(FIRE, 120).arcade.shotsFired).toBe(24);
  });

  test('pierce goes on through a comet, and past its fragments', () => {
    const scene = stageWith('pierce');
    scene.comet('Large', 0, -100);
    scene.comet('Small', 0, -220);
    scene.play(FIRE);
    expect(scene.play(0, 25).comets.map(({ size }) => size)).toEqual(['Medium', 'Medium']);
  });

  test('a power lasts 10 s, or until the ship is lost', () => {
    const [kept, lost] = [stageWith('rapid'), stageWith('rapid')];
    expect(kept.play(0, 599).arcade.power).toEqual({ kind: 'rapid', ticksLeft: 1 });
    expect(kept.play().arcade.power).toBeNull();
    lost.comet('Small', 0, 0);
    expect(lost.play().arcade.power).toBeNull();
  });

  test('recharge fills the shield', () => {
    const scene = stage();
    expect(scene.play(SHIELD, 150).arcade.shieldCharge).toBe(0);
    scene.world.pickups.push(new Pickup('recharge', scene.ship, 0));
    expect(scene.play().arcade).toMatchObject({ shieldCharge: 1, power: null, pickups: [] });
  });
});
