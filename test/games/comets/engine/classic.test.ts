import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic } from '../../../../source/games/comets/engine/classic.js';
import { SHIELD } from '../../../../source/games/comets/engine/command.js';
import { parseLayout } from '../../../../source/games/comets/engine/layout/index.js';
import { parseScript } from '../../../../source/games/comets/engine/script.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { Refusal } from '../../../../source/kit/rules/refusal.js';

const FAR = 'Small 60 60 0 0';
const setupOf = (layout) => ({ source: 'test', comets: parseLayout(layout, 'test').comets });

function fly(layout, script, seed = '1') {
  const match = new Match(classic, seed, setupOf(layout));
  match.playAll([...parseScript(script, 'classic')]);
  const { snapshot, outcome } = match.store.getState();
  return { ...snapshot, outcome };
}

test('the ship starts at rest in the middle of 500×500, pointing down, at 32 ms a frame', () => {
  expect(fly(FAR, '-')).toMatchObject({
    field: { width: 500, height: 500 },
    ship: { x: 250, y: 250, vx: 0, vy: 0, angle: 0 },
    arcade: null,
  });
  expect(classic.pace).toEqual({ by: 'tick', perSecond: 31.25 });
});

describe('within a frame', () => {
  test('thrust comes before fire, and both before the turn and the move', () => {
    expect(fly(FAR, 'UFL')).toMatchObject({
      ship: { x: 250, y: 250.1, vx: 0, vy: 0.1, angle: 0.1, thrusting: true },
      shots: [{ x: 250, y: 253.1, vx: 0, vy: 3.1, age: 1 }],
    });
  });

  test('left and right cancel', () => {
    expect(fly(FAR, 'LR*5').ship.angle).toBe(0);
  });

  test('a shot saves the ship from the last comet, though it is touching', () => {
    expect(fly('Small 250 260 0 0', 'F').outcome).toEqual({ won: true, score: 32 });
    expect(fly('Small 250 260 0 0', '-').outcome).toEqual({ won: false, score: null });
  });

  test('fresh fragments can hit the ship', () => {
    expect(fly('Medium 250 260 0 0', 'F').events.map(({ type }) => type)).toEqual(['fired', 'comet-hit', 'ship-lost']);
  });

  test('a second shot can hit a fragment of the first', () => {
    // The comet jumps sideways onto two shots at once.
    const { events, comets, shots } = fly('Large 250 335 50 0', 'F*2 -*19');
    expect(events.map(({ comet }) => comet.size)).toEqual(['Large', 'Medium']);
    expect(comets.map(({ size }) => size)).toEqual(['Medium', 'Small', 'Small', 'Small']);
    expect(shots).toEqual([]);
  });

  test('everything still moves after the ship is lost', () => {
    expect(fly('Large 250 210 1 0', '-*9')).toMatchObject({ tick: 1, ship: null, comets: [{ x: 251 }] });
  });
});

describe('a shot', () => {
  test('has no cooldown', () => {
    expect(fly(FAR, 'F*7').shots).toHaveLength(7);
  });

  test('lasts to the age of 180', () => {
    expect(fly(FAR, 'F -*179').shots).toMatchObject([{ age: 180 }]);
    expect(fly(FAR, 'F -*180').shots).toEqual([]);
  });

  test('destroys only the first comet in the list, whose fragments join the end', () => {
    const { comets } = fly('Large 250 400.8 0 0\nLarge 250 400.5 0 0', 'F -*37');
    expect(comets.map(({ id, size }) => `${id} ${size}`)).toEqual(['2 Large', '3 Medium', '4 Medium']);
  });
});

test('a comet that only touches the ship does no harm', () => {
  expect(fly('Large 200 250 0 0', '-*5').outcome).toBeNull();
});

test('the score is the time', () => {
  expect(fly('Small 250 350 0 0', 'F -*99').outcome).toEqual({ won: true, score: 27 * 32 });
  expect(classic.ranking.format(27 * 32)).toBe('0.86 s');
});

test("Arcade's keys are not accepted", () => {
  expect(new Match(classic, '1', setupOf(FAR)).play(SHIELD)).toBe(false);
});

test('the seed decides how fragments fly', () => {
  const cometsWith = (seed) => fly('Large 250 400 0 0', 'F -*40', seed).comets;
  expect(cometsWith('a')).toEqual(cometsWith('a'));
  expect(cometsWith('a')).not.toEqual(cometsWith('b'));
});

test('any log keeps everything on the field, and gives the same result again', () => {
  const setup = setupOf('Large 250 420 1 0.5\nMedium 30 30 -2 3');
  const logs = fc.array(fc.integer({ min: 0, max: 15 }), { minLength: 200, maxLength: 400 });
  const property = fc.property(fc.string(), logs, (seed, log) => {
    const [first, again] = [new Match(classic, seed, setup), new Match(classic, seed, setup)];
    for (const keys of log) {
      first.play(keys);
      const { ship, shots, comets } = first.store.getState().snapshot;
      const bodies = [...shots, ...comets, ...(ship ? [ship] : [])];
      expect(bodies.filter(({ x, y }) => !(x >= 0 && x < 500 && y >= 0 && y < 500))).toEqual([]);
    }
    again.playAll(first.log);
    expect(again.store.getState()).toEqual(first.store.getState());
  });
  fc.assert(property, { seed: 1979, numRuns: 25 });
});

describe('a setup', () => {
  const comet = { size: 'Small', x: 1, y: 2, vx: 3, vy: 4 };
  const having = (change) => ({ source: 'a', comets: [{ ...comet, ...change }] });

  test('survives JSON', () => {
    const setup = setupOf('Large -1 500 -0 1e-7');
    expect(classic.parseSetup(JSON.parse(JSON.stringify(setup)))).toEqual(setup);
  });

  test('is ranked by its content, not its name', () => {
    const { table } = classic.ranking;
    expect(table(having({}))).toMatch(/^1 comet, layout [0-9a-f]{8}$/);
    expect(table({ ...having({}), source: 'b' })).toBe(table(having({})));
    expect(table(having({ vy: 4.01 }))).not.toBe(table(having({})));
  });

  test.each([
    ['the setup is damaged: it is not valid', null],
    ['must list from 1 to 10000 comets', { source: 'a', comets: [] }],
    ['must list from 1 to 10000 comets', { source: 'a', comets: new Array(10_001).fill(comet) }],
    ['"comets.0.size" is not valid', having({ size: 'constructor' })],
    ['"comets.0.x" is not valid', having({ x: '1' })],
    ['is off the field', having({ y: 500 })],
    ['is faster than 100', having({ vx: 1e300 })],
  ])('is refused: %s', (message, data) => {
    expect(() => classic.parseSetup(data)).toThrow(Refusal);
    expect(() => classic.parseSetup(data)).toThrow(message);
  });
});
