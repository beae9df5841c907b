import { expect, test } from 'vitest';
import { FIELD } from '../../../../source/games/comets/engine/arcade/tuning.js';
import { createVoyagePilot } from '../../../../source/games/comets/engine/voyage/pilot.js';
import { ARMOURED, EXPLOSIVE, HUNTER, WELL } from '../../../../source/games/comets/engine/voyage/tuning.js';
import { voyage } from '../../../../source/games/comets/engine/voyage/voyage.js';
import { Lens } from '../../../../source/games/comets/views/picture/lens.js';
import { FOES } from '../../../../source/games/comets/views/voyage/foes.js';
import { BLANK } from '../../../../source/kit/canvas/cell.js';
import { GLYPH_SETS, glyphOf } from '../../../../source/kit/canvas/glyphs.js';
import { Grid } from '../../../../source/kit/canvas/grid.js';
import { Surface } from '../../../../source/kit/canvas/surface.js';
import { clickOn } from '../../../support/pointing.js';
import { flying } from './flying.js';

const VOYAGE = { game: voyage, setup: {}, seed: 'a' };

const firstWave = [];
for (const engine = voyage.start('a', {}), pilot = createVoyagePilot(); !engine.snapshot().voyage.offer; ) {
  firstWave.push(pilot(engine.snapshot()));
  engine.step(firstWave.slice(-1));
}

/** Flying, with the first offer just made. */
async function atOffer(options) {
  const screen = await flying(VOYAGE, options);
  screen.press('enter');
  screen.match().playAll(firstWave);
  screen.wait(100);
  return { ...screen, offer: screen.state().snapshot.voyage.offer };
}

test.each(['80x24', '40x16', '40x12', '100x12'])('the offer at %s', async (size) => {
  expect((await atOffer({ size })).picture()).toMatchSnapshot();
});

test.each([
  ['Enter', (screen) => screen.press('enter'), 0],
  ['arrows', (screen) => screen.press('left', 'enter'), 2],
  ['letters', (screen) => screen.press('d', 'enter'), 1],
  ['a digit', (screen) => screen.press('3'), 2],
  ['the mouse', (screen) => clickOn(screen, '2 '), 1],
])('an upgrade is picked by %s, and the voyage goes on', async (_, pick, index) => {
  const screen = await atOffer({ size: '40x16' });
  pick(screen);
  screen.wait(100);
  screen.wait(3000);
  expect(screen.state().snapshot).toMatchObject({
    arcade: { wave: 2, nextWaveIn: 0 },
    voyage: { upgrades: [screen.offer[index]] },
  });
});

test('the clock stops for an offer, and the keys of flight neither pick nor restart', async () => {
  const screen = await atOffer();
  const { steps } = screen.state();
  screen.press('space', 'x', 'e', 'r', 'p', '4');
  screen.wait(5000);
  expect(screen.state().steps).toBe(steps);
  expect(screen.picture()).toContain('Choose an upgrade');
});

test('a key that is let go during an offer is not held after it', async () => {
  const screen = await flying(VOYAGE);
  screen.key('up', 'press');
  screen.match().playAll(firstWave);
  screen.wait(100);
  screen.key('up', 'release');
  screen.press('1');
  screen.wait(500);
  expect(screen.state().snapshot).toMatchObject({ arcade: { wave: 2 }, ship: { thrusting: false, vy: 0 } });
});

test('a twist is announced, and the end names the killer', async () => {
  const screen = await flying({ ...VOYAGE, setup: { twist: 'glass' } });
  expect(screen.picture()).toContain('Glass cannon. Four upgrades, but two ships.');
  screen.match().playAll(new Uint8Array(100_000).fill(68));
  await expect.poll(screen.picture).toContain('New best');
  expect(screen.picture()).toMatchSnapshot();
});

test.each(GLYPH_SETS)('the outlines of the foes in %s', (glyphs) => {
  const grid = new Grid(78, 7);
  const lens = new Lens(new Surface(grid), FIELD, 156, 80);
  const radii = { armoured: ARMOURED.radius, explosive: EXPLOSIVE.radius, hunter: HUNTER.radius, well: WELL.radius };
  for (const [index, [kind, radius]] of Object.entries(radii).entries()) {
    const foe = { id: 0, health: 5, warning: 0, facing: { x: 0, y: -1 } };
    FOES[kind]({ lens, coarse: glyphs !== 'braille' }, foe, { x: 14 + 36 * index, y: 14 }, radius / 6, 0);
  }
  const text = [...grid.cells].map((cell) => (cell === BLANK ? ' ' : glyphOf(cell, glyphs))).join('');
  expect(text.match(/.{78}/g).join('\n')).toMatchSnapshot();
});
