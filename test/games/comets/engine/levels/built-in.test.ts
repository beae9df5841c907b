import { expect, test } from 'vitest';
import { createAutopilot } from '../../../../../source/games/comets/engine/autopilot.js';
import { classic } from '../../../../../source/games/comets/engine/classic.js';
import { FIRE, LEFT, RIGHT } from '../../../../../source/games/comets/engine/command.js';
import { makeLayout, parseLayout } from '../../../../../source/games/comets/engine/layout/index.js';
import { BUILT_IN_PACK } from '../../../../../source/games/comets/engine/levels/built-in/index.js';
import { LEVEL_SEED } from '../../../../../source/games/comets/engine/levels/level.js';
import { medalFor, nextMedal } from '../../../../../source/games/comets/engine/levels/medals.js';
import { parseScript } from '../../../../../source/games/comets/engine/script.js';
import { chooseClassic } from '../../../../../source/games/comets/load-pack.js';
import runs from './gold-runs.json' with { type: 'json' };

const LEVELS = BUILT_IN_PACK.map(({ setup }) => [setup.level.name, setup]);
const chapter = (title) =>
  BUILT_IN_PACK.filter((entry) => entry.chapter === title).map(({ setup }) => [setup.level.name, setup]);
const { table, name: tableName } = classic.ranking;

function outcomeOf(setup, commands, seed = LEVEL_SEED) {
  const engine = classic.start(seed, setup);
  for (const keys of commands) if (!engine.outcome) engine.step([keys]);
  return engine.outcome;
}

test('there are twenty levels or more, each with a name and a table of its own', () => {
  expect(LEVELS.length).toBeGreaterThanOrEqual(20);
  expect(new Set(LEVELS.map(([name]) => name)).size).toBe(LEVELS.length);
  expect(new Set(LEVELS.map(([, setup]) => table(setup))).size).toBe(LEVELS.length);
});

test.each(LEVELS)(
  '%s is a clean layout, and its stored run wins gold at the pace of a held fire key',
  (name, setup) => {
    expect(parseLayout(makeLayout(setup.comets), name)).toEqual({ comets: setup.comets, warnings: [] });
    expect(classic.parseSetup(JSON.parse(JSON.stringify(setup)))).toEqual(setup);
    const run = [...parseScript(runs[name], 'classic')];
    expect(run.map((keys) => (keys & FIRE ? 'F' : '-')).join('')).not.toMatch(/F-{0,5}F/);
    expect(medalFor(setup.level, outcomeOf(setup, run).score ?? Infinity)?.metal).toBe('gold');
  },
);

/** The ways of spinning and firing that are not lost: either way round, from a shot in `quickest` frames to one a second. */
function spinnersLeft(setup, quickest = 1) {
  const left = [];
  for (const turn of [LEFT, RIGHT]) {
    for (let every = quickest; every <= 32; every++) {
      for (let first = 0; first < Math.min(every, 8); first++) {
        const engine = classic.start(LEVEL_SEED, setup);
        for (let frame = 0; frame < 2000 && !engine.outcome; frame++)
          engine.step([turn | (frame % every === first ? FIRE : 0)]);
        if (engine.outcome?.won !== false) left.push({ turn, every, first });
      }
    }
  }
  return left;
}

test.each(chapter('Flying'))('a ship that spins and fires is lost in %s', (_, setup) => {
  expect(spinnersLeft(setup)).toEqual([]);
});

test.each(chapter('Flight school'))('a ship that spins and holds the fire key is lost in %s', (_, setup) => {
  expect(spinnersLeft(setup, 7)).toEqual([]);
});

test('flight school leaves a ship at rest less time in each level, from over four seconds down to the next chapter', () => {
  const frames = [...chapter('Flight school'), chapter('Flying')[0]].map(([, setup]) => {
    const engine = classic.start(LEVEL_SEED, setup);
    while (!engine.outcome) engine.step([0]);
    return engine.snapshot().tick;
  });
  expect(frames).toEqual(frames.toSorted((a, b) => b - a));
  expect(frames[0] * 0.032).toBeGreaterThan(4);
});

test('flight school comes between the released levels, which keep their numbers and tables', () => {
  const numbers = LEVELS.map(([, { level }]) => level.number);
  expect(numbers.slice(10, 18)).toEqual([11, 12, 25, 26, 27, 28, 13, 14]);
  const tableOf = (level) => table(chooseClassic({ level }, {}).setup);
  expect([tableOf(12), tableOf(13), tableOf(24)]).toEqual([
    'level e02ad0b66ec3aa8f4612b496',
    'level 915e0b7ee641fc2c9fba1edf',
    'level d42b1d3cdd637310c84356f1',
  ]);
});

// Without releases, a held key is a tap, half a second of nothing, and only then its repeats.
test.each([...chapter('Flight school'), ...chapter('Flying')])(
  'the start of %s is survived on any terminal, with auto-fire',
  (_, setup) => {
    const thrust = [...parseScript('U*4 -*12 U*28 -*16', 'classic')];
    expect(
      outcomeOf(
        setup,
        thrust.map((keys, frame) => keys | (frame % 7 === 0 ? FIRE : 0)),
      ),
    ).toBeNull();
  },
);

test('spinning and firing clears the first level', () => {
  expect(spinnersLeft(LEVELS[0][1]).length).toBeGreaterThan(100);
});

test.each(LEVELS)('the autopilot brings %s to an end, even where nothing moves', (_, setup) => {
  const [engine, pilot] = [classic.start(LEVEL_SEED, setup), createAutopilot()];
  for (let frame = 0; frame < 3000 && !engine.outcome; frame++) engine.step([pilot(engine.snapshot())]);
  expect(engine.outcome).not.toBeNull();
});

test('a level breaks the same way under any seed, and the same comets as a plain layout do not', () => {
  const [name, setup] = LEVELS.at(-1);
  const run = [...parseScript(runs[name], 'classic')];
  const plain = { source: 'a.txt', comets: setup.comets };
  expect(outcomeOf(setup, run, 'lucky')).toEqual(outcomeOf(plain, run));
  expect(outcomeOf(plain, run, 'lucky')).not.toEqual(outcomeOf(plain, run));
});

test('a table goes by the comets, and shows a name', () => {
  const { comets, level } = LEVELS[0][1];
  const renamed = { source: 'b.txt', comets, level: { pack: 'week 1', number: 4, name: 'Mine' } };
  expect(table(renamed)).toBe(table(LEVELS[0][1]));
  expect(table(renamed)).toMatch(/^level [0-9a-f]{24}$/);
  expect(table({ ...renamed, comets: comets.slice(1) })).not.toBe(table(renamed));
  expect(tableName({ source: '', comets, level })).toBe('Level 1: First Light');
  expect(tableName(renamed)).toMatch(/^week 1 4: Mine \(\w{4}\)$/);
  expect(tableName({ source: '/home/ada/rocks.txt', comets })).toMatch(/^rocks\.txt, 3 comets \(\w{4}\)$/);
});

test.each([
  [10_000, 'gold', undefined],
  [10_001, 'silver', 'gold'],
  [25_000, 'bronze', 'silver'],
  [25_001, undefined, 'bronze'],
])('with gold at 10 s, %i ms earns %s, and the next is %s', (ms, earned, next) => {
  expect([medalFor({ gold: 10 }, ms)?.metal, nextMedal({ gold: 10 }, ms)?.metal]).toEqual([earned, next]);
});
