import { expect, test } from 'vitest';
import { Armoured } from '../../../../../source/games/comets/engine/voyage/foes/armoured.js';
import { Explosive } from '../../../../../source/games/comets/engine/voyage/foes/explosive.js';
import { Hunter } from '../../../../../source/games/comets/engine/voyage/foes/hunter.js';
import { Well } from '../../../../../source/games/comets/engine/voyage/foes/well.js';
import { at, stage } from './stage.js';

test.each([
  ['in front', 0.1, 5],
  ['behind', -0.1, 1],
])('hit from %s, an armoured comet breaks in two', (_, vy, hits) => {
  const { add, play, sector, scoreboard } = stage();
  add(new Armoured(at(0, 180, 0, vy)));
  while (sector.foes.length > 0) play('F -*20');
  expect(scoreboard.shotsFired).toBe(hits);
  expect(sector.comets.map(({ size }) => size)).toEqual(['Medium', 'Medium']);
});

test.each([
  [100, '-*70', 1],
  [100, 'S*70', 0],
  [200, '-*70', 0],
])('an explosive lit from %i away, then %s, costs %i ships', (far, script, ships) => {
  const { add, play, lost, sector } = stage();
  add(new Explosive(at(0, far)));
  play('F -*20');
  expect(lost()).toBe(0);
  play(script);
  expect([lost(), sector.foes.length, sector.killer]).toEqual([ships, 0, ships ? 'blast' : null]);
});

test('a blast lights the next explosive, which breaks what is near it', () => {
  const { add, comet, play, sector } = stage();
  add(new Explosive(at(0, 200)));
  add(new Explosive(at(120, 200)));
  comet('Small', at(230, 200));
  play('F -*100');
  expect([sector.foes.length, sector.comets.length]).toEqual([1, 1]);
  play('-*60');
  expect([sector.foes.length, sector.comets.length]).toEqual([0, 0]);
});

test.each([
  ['stays put', '-*100', 1],
  ['steps aside', 'U*30 -*70', 0],
])('a hunter dashes where it aimed, at a ship that %s', (_, script, ships) => {
  const { add, play, lost } = stage();
  const hunter = add(new Hunter(at(330, 0), 1));
  while (hunter.warning === 0) play('-');
  play(script);
  expect(lost()).toBe(ships);
});

test('a well bends shots and swallows a ship that drifts, but thrust is stronger', () => {
  const [drifting, burning] = [stage(), stage()];
  drifting.add(new Well(at(120, 0), { x: 0, y: 0 }));
  drifting.play('F -*15');
  expect(drifting.sector.player.gun.shots[0].vx).toBeGreaterThan(1);
  drifting.play('-*100');
  expect(drifting.sector.killer).toBe('well');
  burning.add(new Well(at(0, -60), { x: 0, y: 0 }));
  burning.play('U*60');
  expect(burning.ship.y).toBeLessThan(160);
});

test.each([5, 10, 15])('the boss of wave %i gives warning of all that comes unaimed', (boss) => {
  const { play, sector, ship } = stage([], { boss });
  play('-');
  const [heart] = sector.foes;
  const dangers = () => (boss === 15 ? sector.foes.filter(({ kind }) => kind === 'spark') : sector.hostileShots).length;
  let [warned, attacks] = [0, 0];
  for (let tick = 0; tick < 1200; tick++) {
    const before = dangers();
    ship.safeTicks = 9;
    play('-');
    if (dangers() > before) expect(warned, `attack ${++attacks}`).toBeGreaterThanOrEqual(45);
    warned = heart.warning > 0 ? warned + 1 : 0;
  }
  expect(attacks).toBeGreaterThan(1);
});

test('only the last piece of the Serpent can be hurt, and its fall clears the wave', () => {
  const { play, sector, wave, ship } = stage([], { boss: 10 });
  play('-*2');
  for (let pieces = 12; pieces > 0; pieces--) {
    expect(sector.foes).toHaveLength(pieces);
    const last = sector.foes.at(-1);
    expect(sector.foes.filter(({ guard }) => guard === 'open')).toEqual([last]);
    ship.safeTicks = 9;
    sector.strike(last, { harm: 99 });
    play('-*2');
  }
  expect([wave.left, sector.hostileShots]).toEqual([0, []]);
});

test("a boss's calves earn nothing, so there is no point in waiting for them", () => {
  const { play, sector, scoreboard } = stage([], { boss: 5 });
  while (sector.comets.length === 0) play('-');
  sector.strike(sector.comets[0], { harm: 1 });
  expect(scoreboard.score).toBe(0);
});

test.each([
  [undefined, 0, -1.3],
  ['ice', 0, -3.9],
  ['wind', 1.1, -1.3],
])('with the twist %s a ship that has coasted drifts at %d, %d', (twist, vx, vy) => {
  const { play, ship } = stage([], { twist });
  play('U*30 -*90');
  expect([ship.vx, ship.vy]).toEqual([expect.closeTo(vx, 0), expect.closeTo(vy, 0)]);
});
