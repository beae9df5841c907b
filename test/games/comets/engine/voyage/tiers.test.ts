import { expect, test } from 'vitest';
import { start } from '../../../../../source/engine.js';
import { MULTIPLIER, POINTS } from '../../../../../source/games/comets/engine/arcade/tuning.js';
import { conditionsOf } from '../../../../../source/games/comets/engine/voyage/conditions.js';
import { TWIST_IDS } from '../../../../../source/games/comets/engine/voyage/setup.js';
import { TIER_NUMBERS } from '../../../../../source/games/comets/engine/voyage/tiers.js';
import { BOUNTY, RUN, SERPENT, SQUADS } from '../../../../../source/games/comets/engine/voyage/tuning.js';
import { whyLocked } from '../../../../../source/games/comets/engine/voyage/unlocks.js';
import { firstVoyage, voyage } from '../../../../../source/games/comets/engine/voyage/voyage.js';
import { stage } from './stage.js';

test('each tier changes one thing, and has a table of its own', () => {
  const changed = TIER_NUMBERS.slice(1).map((tier) => {
    const [below, above] = [conditionsOf({ tier: tier - 1 }), conditionsOf({ tier })];
    return Object.keys(above).filter((key) => JSON.stringify(above[key]) !== JSON.stringify(below[key]));
  });
  expect(changed).toEqual([['toughness'], ['haste'], ['meteors'], ['fleets']]);
  expect([{}, { tier: 2, ship: 'moth' }, { twist: 'ice' }].map(voyage.ranking.table)).toEqual([
    'Voyage, tier 1',
    'Voyage, tier 2',
    'Voyage, tier 1, Black ice',
  ]);
  expect([{}, { twist: 'ice' }].map(firstVoyage.ranking.table)).toEqual(['Voyage', 'Voyage, Black ice']);
});

test('after the same burn, the Moth has stopped, the Dart has slowed and the Skate glides on', () => {
  const [moth, dart, skate] = ['moth', 'dart', 'skate'].map((ship) => {
    const scene = stage([], { ship });
    scene.play('U*30 -*120');
    return Math.abs(scene.ship.vy);
  });
  expect(moth).toBeLessThan(dart / 10);
  expect(skate).toBeGreaterThan(dart * 2);
});

test('the bonus for a win is more than any run can score without it', () => {
  const medium = POINTS.Medium + 3 * POINTS.Small;
  const worth = { ...BOUNTY, comet: POINTS.Large + 2 * medium, armoured: BOUNTY.armoured + 2 * medium };
  const members = Object.entries(SQUADS.cost);
  const forEachCost = Math.max(...members.map(([member, cost]) => worth[member] / cost));
  const dearest = Math.max(...members.map(([, cost]) => cost));
  const richest = Math.max(...members.map(([member]) => worth[member]));
  // A squad may overspend on its last member, and a twist adds one more. A new foe first comes as a squad of one.
  const squads = SQUADS.byWave.reduce(
    (sum, [count, budget]) => sum + count * ((budget + dearest - 1) * forEachCost + richest) + 2 * richest,
    0,
  );
  const bosses = 6 * BOUNTY.boss + SERPENT.segments * BOUNTY.segment;
  const ships = Math.max(
    ...[undefined, ...TWIST_IDS].map((twist) => conditionsOf({ twist }).fleets.reduce((a, b) => a + b)),
  );
  expect(
    MULTIPLIER.highest * (squads + bosses) + RUN.waves * BOUNTY.par * BOUNTY.second + ships * BOUNTY.ship,
  ).toBeLessThan(BOUNTY.home);
});

test.each([
  [{}, {}, null],
  [{}, { tier: 2 }, 'tier 2 is locked: win on tier 1 to open it'],
  [{ 'Voyage, tier 1': 299_990 }, { ship: 'moth' }, 'the Moth is locked: score 300,000 in a run to earn it'],
  [{ Voyage: 300_000 }, { ship: 'moth' }, null],
  [{ 'Voyage, tier 1': 1_900_000 }, { ship: 'skate' }, 'the Skate is locked: win a run to earn it'],
  [{ 'Voyage, tier 1, Black ice': 4_200_000 }, { ship: 'skate', tier: 2 }, null],
  [
    { 'Voyage, tier 1': 4_200_000, 'Voyage, tier 2': 900_000 },
    { tier: 3 },
    'tier 3 is locked: win on tier 2 to open it',
  ],
])('with the bests %j, %j gives %s', (bests, setup, why) => {
  expect(whyLocked(new Map(Object.entries(bests)), setup)).toBe(why);
});

test('the library has every ship and tier, and refuses others', () => {
  const game = start('comets/voyage', { ship: 'skate', tier: 5 });
  expect(game.rules).toMatchObject({ shipName: 'skate', tier: 5, lives: 5, ship: { drag: 0.996 } });
  expect(() => start('comets/voyage', { tier: 6 })).toThrow('tier must be');
  expect(() => start('comets/voyage', { ship: 'tub' })).toThrow('one of dart, moth, skate');
  expect(() => start('comets/arcade', { ship: 'moth' })).toThrow('--ship is for Voyage');
});
