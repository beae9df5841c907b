import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { Comet, LargeComet, MediumComet, SmallComet } from '../../../../source/games/comets/engine/objects/comet.js';
import { CLASSIC_PHYSICS } from '../../../../source/games/comets/engine/objects/physics.js';
import { Ship } from '../../../../source/games/comets/engine/objects/ship.js';
import { Shot } from '../../../../source/games/comets/engine/objects/shot.js';
import { SpaceObject } from '../../../../source/games/comets/engine/objects/space-object.js';
import { cosine, sine } from '../../../../source/games/comets/engine/sine.js';
import { Random } from '../../../../source/kit/rules/random.js';

const seeded = { seed: 1979 };
const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });

afterEach(() => {
  SpaceObject.playfieldWidth = 500;
  SpaceObject.playfieldHeight = 500;
});

test.each([
  [Shot, 3],
  [Ship, 10],
  [SmallComet, 20],
  [MediumComet, 30],
  [LargeComet, 40],
])('%o is a SpaceObject of radius %i', (Class, radius) => {
  const object = new Class(1, 2, 3, 4);
  expect(object).toBeInstanceOf(SpaceObject);
  expect(object).toMatchObject({ x: 1, y: 2, vx: 3, vy: 4, radius });
});

describe('a move', () => {
  test.each([
    ['adds the velocity', [10, 20, 1.5, -2], [11.5, 18]],
    ['wraps right and bottom', [499, 498, 3, 5], [2, 3]],
    ['wraps left and top', [1, 2, -3, -5], [498, 497]],
    ['lands on 0, never on the size', [499, 0, 1, -1e-20], [0, 0]],
    ['wraps more than once', [0, 0, 1210, -1000], [210, 0]],
  ])('%s', (_, start, end) => {
    const comet = new SmallComet(...start);
    comet.move();
    expect([comet.x, comet.y]).toEqual(end);
  });

  test('always ends on the field', () => {
    const property = fc.property(within(1e4), within(1e4), (x, vx) => {
      const shot = new Shot(x, -x, vx, vx);
      shot.move();
      return shot.x >= 0 && shot.x < 500 && shot.y >= 0 && shot.y < 500;
    });
    fc.assert(property, seeded);
  });

  test('follows the static field, unless the object belongs to a match', () => {
    const [loose, matched] = [new Shot(99, 49, 2, 2), new Shot(99, 49, 2, 2, CLASSIC_PHYSICS)];
    SpaceObject.playfieldWidth = 100;
    SpaceObject.playfieldHeight = 50;
    loose.move();
    matched.move();
    expect(loose).toMatchObject({ x: 1, y: 1, age: 1 });
    expect(matched).toMatchObject({ x: 101, y: 51, age: 1 });
  });
});

test.each([
  ['just inside the sum of the radii', [59.999, 10], true],
  ['touching', [60, 10], false],
  ['touching on a diagonal', [40, 50], false],
  ['across the side', [470, 10], true],
  ['across a corner', [490, 490], true],
  ['touching across the top', [10, 460], false],
])('overlap when %s', (_, [x, y], expected) => {
  const [ship, comet] = [new Ship(10, 10, 0, 0), new LargeComet(x, y, 0, 0)];
  expect([ship.overlapping(comet), comet.overlapping(ship)]).toEqual([expected, expected]);
});

describe('a comet', () => {
  test.each([
    [LargeComet, [MediumComet, MediumComet]],
    [MediumComet, [SmallComet, SmallComet, SmallComet]],
    [SmallComet, []],
  ])('%o breaks into its fragments where it was', (Class, classes) => {
    const comet = new Class(12, 34, 1, 1);
    const fragments = comet.explode();
    expect(comet).toBeInstanceOf(Comet);
    expect(fragments.map((each) => each.constructor)).toEqual(classes);
    expect(fragments.map(({ x, y }) => [x, y])).toEqual(classes.map(() => [12, 34]));
  });

  test('throws fragments in every direction at 2 to 3', () => {
    const random = new Random('seed', 'test');
    const fragments = Array.from({ length: 100 }, () => new MediumComet(0, 0, 9, 9).explode(random)).flat();
    const speeds = fragments.map(({ vx, vy }) => Math.hypot(vx, vy));
    expect(Math.min(...speeds)).toBeCloseTo(2.025, 1);
    expect(Math.max(...speeds)).toBeCloseTo(2.975, 1);
    expect(new Set(fragments.map(({ vx, vy }) => Math.floor((4 * Math.atan2(vy, vx)) / Math.PI))).size).toBe(8);
  });
});

describe('the ship', () => {
  test('turns by 0.1 rad, left adding, and gathers no error', () => {
    const ship = new Ship(0, 0, 0, 0);
    for (let turn = 0; turn < 1003; turn++) ship.rotateLeft();
    expect(ship.angle).toBe(100.3);
    for (let turn = 0; turn < 1004; turn++) ship.rotateRight();
    expect(ship.angle).toBe(-0.1);
  });

  test('thrusts by 0.1 along (sin, cos), with no drag', () => {
    const ship = new Ship(0, 0, 1, 2);
    ship.rotateLeft(7);
    ship.accelerate();
    ship.move();
    expect(ship.vx).toBeCloseTo(1 + 0.1 * Math.sin(0.7), 14);
    expect(ship.vy).toBeCloseTo(2 + 0.1 * Math.cos(0.7), 14);
  });

  test('is scaled back to a speed of 10', () => {
    const ship = new Ship(0, 0, 12, 15.9);
    ship.accelerate();
    expect([ship.vx, ship.vy]).toEqual([6, 8]);
  });

  test('never exceeds a speed of 10', () => {
    const property = fc.property(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 50 }), (turns) => {
      const ship = new Ship(0, 0, 0, 9.9);
      return turns.every((turn) => {
        ship.rotateLeft(turn);
        ship.accelerate();
        return Math.hypot(ship.vx, ship.vy) <= 10 + 1e-12;
      });
    });
    fc.assert(property, seeded);
  });

  test('fires from its centre at 3 plus its own velocity', () => {
    const shot = new Ship(5, 6, 1, 2).fire();
    expect(shot).toBeInstanceOf(Shot);
    expect(shot).toMatchObject({ x: 5, y: 6, vx: 1, vy: 5, age: 0 });
  });
});

test.each([
  [7, 1e-15],
  [1e5, 1e-10],
])("up to %d rad, our sine and cosine are within %d of the runtime's", (limit, tolerance) => {
  for (let angle = -limit; angle < limit; angle += limit / 1001) {
    expect(Math.abs(sine(angle) - Math.sin(angle))).toBeLessThan(tolerance);
    expect(Math.abs(cosine(angle) - Math.cos(angle))).toBeLessThan(tolerance);
  }
});
