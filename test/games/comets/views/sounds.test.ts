import { expect, test } from 'vitest';
import { Soundtrack } from '../../../../source/games/comets/views/sounds.js';

const QUIET = { tick: 1, events: [], comets: [], arcade: null };

test('where the rules keep no heartbeat, it quickens as the field is cleared, on two notes in turn', () => {
  const soundtrack = new Soundtrack(50, 0);
  const tenSeconds = (sizes) =>
    Array.from({ length: 505 }, () =>
      soundtrack.hear({ ...QUIET, comets: sizes.map((size) => ({ size })) }, null),
    ).flat();
  const [full, nearlyClear] = [tenSeconds(['Large', 'Large', 'Large']), tenSeconds(['Small'])];
  expect([full.length, nearlyClear.length]).toEqual([10, 35]);
  expect(full.slice(0, 3)).toEqual(['beat-low', 'beat-high', 'beat-low']);
});

test('a seat hears its own ship apart from the others', () => {
  const events = [0, 1].flatMap((seat) => ['fired', 'ship-lost', 'shield-hit'].map((type) => ({ type, seat })));
  expect(new Soundtrack(60, 1).hear({ ...QUIET, events }, null)).toEqual([
    'far-fire',
    'large-blast',
    'fire',
    'ship-lost',
    'shield',
  ]);
});

test('thrust and a saucer sound for as long as they last', () => {
  const snapshot = { ...QUIET, tick: 30, arcade: { heartbeat: 0, saucers: [{ kind: 'sniper' }] } };
  expect(new Soundtrack(60, 0).hear(snapshot, { thrusting: true })).toEqual(['thrust', 'sniper']);
});
