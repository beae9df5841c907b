import { expect, test } from 'vitest';
import { PICKS } from '../../../../../source/games/comets/engine/command.js';
import { parseScript } from '../../../../../source/games/comets/engine/script.js';
import { conditionsOf } from '../../../../../source/games/comets/engine/voyage/conditions.js';
import { createVoyagePilot } from '../../../../../source/games/comets/engine/voyage/pilot.js';
import { legOf } from '../../../../../source/games/comets/engine/voyage/route.js';
import { setupFor, TWISTS } from '../../../../../source/games/comets/engine/voyage/setup.js';
import { offerAfter, UPGRADE_IDS } from '../../../../../source/games/comets/engine/voyage/upgrades.js';
import { VoyageEngine, voyage } from '../../../../../source/games/comets/engine/voyage/voyage.js';
import { Random } from '../../../../../source/kit/rules/random.js';
import { dailySeed, dayAt } from '../../../../../source/kit/rules/seed.js';

const SEEDS = [...'abcdefghij'];

function flyToOffer(engine, pilot = createVoyagePilot()) {
  const commands = [];
  while (!engine.outcome && !engine.snapshot().voyage.offer) {
    commands.push(pilot(engine.snapshot()));
    engine.step(commands.slice(-1));
  }
  return commands;
}

test.each(SEEDS)('foes come one at a time, and every fifth wave is a boss, with seed %s', (seed) => {
  const met = new Set(['comet']);
  const legs = Array.from({ length: 15 }, (_, index) => legOf(seed, index + 1, conditionsOf({})));
  for (const { squads, star, isNew, boss } of legs) {
    const strangers = [...new Set(squads.flat())].filter((member) => !met.has(member));
    expect(strangers).toEqual(isNew && !boss ? [star] : []);
    met.add(star);
  }
  expect(met.size).toBe(9);
  expect(legs.flatMap(({ boss }, index) => (boss ? [index + 1] : []))).toEqual([5, 10, 15]);
});

test('an offer is three different upgrades, none of them at its top rank', () => {
  const taken = UPGRADE_IDS.slice(0, 7).flatMap((id) => [id, id]);
  for (const seed of SEEDS)
    expect(new Set(offerAfter(seed, 14, taken).filter((id) => !taken.includes(id))).size).toBe(3);
  expect(new Set(SEEDS.map((seed) => offerAfter(seed, 1, []).join())).size).toBeGreaterThan(8);
});

test('nothing moves during an offer, until a letter picks from it', () => {
  const engine = voyage.start('a', {});
  flyToOffer(engine);
  const {
    ship,
    voyage: { offer },
  } = engine.snapshot();
  for (const keys of parseScript('ULFH*50', 'voyage')) engine.step([keys]);
  expect(engine.snapshot().ship).toEqual(ship);
  for (const keys of parseScript('b*5', 'voyage')) engine.step([keys]);
  expect(engine.snapshot()).toMatchObject({ arcade: { wave: 2 }, voyage: { offer: null, upgrades: [offer[1]] } });
});

test('a script cannot pick two at once, nor pick in another mode', () => {
  expect(() => parseScript('AB', 'voyage')).toThrow('picks two upgrades at once');
  expect(() => parseScript('A', 'arcade')).toThrow('unknown key "A"');
});

// The benchmark of upgrades relies on this.
test('a wave is flown the same whatever came before it', () => {
  const [engine, pilot] = [voyage.start('a', {}), createVoyagePilot()];
  flyToOffer(engine, pilot);
  while (engine.snapshot().voyage.offer) engine.step([pilot(engine.snapshot())]);
  const {
    arcade,
    voyage: { upgrades },
  } = engine.snapshot();
  expect(flyToOffer(new VoyageEngine('a', {}, { wave: 2, ships: arcade.lives, upgrades }))).toEqual(
    flyToOffer(engine, pilot),
  );
});

test('a boss pays for the ships in hand and brings a new fleet, and the last wins', () => {
  const upgrades = ['cannon', 'flak', 'flak', 'reflex'];
  const first = new VoyageEngine('a', {}, { wave: 5, ships: 9, upgrades });
  flyToOffer(first);
  expect(first.snapshot().arcade).toMatchObject({ lives: 5, score: expect.toSatisfy((score) => score > 70_000) });
  const last = new VoyageEngine('a', {}, { wave: 15, ships: 99, upgrades });
  flyToOffer(last);
  expect(last.outcome).toMatchObject({ won: true, detail: 'home' });
});

test.each(Object.keys(TWISTS))('any keys at all end a voyage with the twist %s, and keep all on the field', (twist) => {
  const random = new Random(twist, 'keys');
  const upgrades = Array.from({ length: 12 }, () => random.pick(UPGRADE_IDS));
  const engine = new VoyageEngine(twist, { twist }, { wave: 12 + random.below(4), ships: 2, upgrades });
  const strays = [];
  for (let keys = 0, tick = 0; !engine.outcome && tick < 30_000; tick++) {
    if (tick % 10 === 0) keys = random.below(64) | PICKS[0];
    engine.step([keys]);
    const {
      ship,
      comets,
      voyage: { foes, gear },
    } = engine.snapshot();
    strays.push(
      ...[ship ?? [], comets, foes, gear].flat().filter(({ x, y }) => !(x >= 0 && x < 936 && y >= 0 && y < 480)),
    );
  }
  expect(strays).toEqual([]);
  expect(engine.outcome).not.toBeNull();
});

test('each day has a twist, never that of the day before, and no other seed has one', () => {
  const twists = Array.from({ length: 800 }, (_, day) => setupFor(dailySeed(dayAt(1.8e12 + day * 864e5))).twist);
  expect(new Set(twists)).toEqual(new Set(Object.keys(TWISTS)));
  expect(twists.filter((twist, day) => twist === twists[day - 1])).toEqual([]);
  expect([setupFor('a'), setupFor(undefined)]).toEqual([{}, {}]);
});

test.each([
  [{ twist: 'rain' }, 'the twist should be one of glass, powder'],
  [{ ship: 'tub' }, 'the ship should be one of dart, moth, skate'],
  [{ tier: 6 }, 'the tier should be one of 1, 2, 3, 4, 5'],
  [{ ships: 9 }, 'should be empty, or name only'],
  [[], 'should be empty, or name only'],
])('the setup %j is refused', (setup, message) => {
  expect(() => voyage.parseSetup(setup)).toThrow(message);
});
