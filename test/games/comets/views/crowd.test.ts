import { expect, test } from 'vitest';
import { FIELD } from '../../../../source/games/comets/engine/arcade/tuning.js';
import { createVoyagePilot } from '../../../../source/games/comets/engine/voyage/pilot.js';
import { VoyageEngine, voyage } from '../../../../source/games/comets/engine/voyage/voyage.js';
import { Tags } from '../../../../source/games/comets/views/multiplayer/picture/tags.js';
import { Lens } from '../../../../source/games/comets/views/picture/lens.js';
import { Playfield } from '../../../../source/games/comets/views/picture/playfield.js';
import { Scene } from '../../../../source/games/comets/views/picture/scene.js';
import { FOES } from '../../../../source/games/comets/views/voyage/foes.js';
import { voyageView } from '../../../../source/games/comets/views/voyage/view.js';
import { BLANK, INVERSE, toneOf } from '../../../../source/kit/canvas/cell.js';
import { glyphOf } from '../../../../source/kit/canvas/glyphs.js';
import { Grid } from '../../../../source/kit/canvas/grid.js';
import { Surface } from '../../../../source/kit/canvas/surface.js';
import { TONES } from '../../../../source/kit/canvas/tone.js';
import { Match } from '../../../../source/kit/rules/match.js';

const textOf = (cells) => [...cells].map((cell) => glyphOf(cell, 'braille')).join('');

/** The cells inside the field's edge, when the autopilot has flown a wave until a comet breaks among so many. */
function fieldWhen(wave, isWanted) {
  const match = new Match(voyage, 'a', {}, new VoyageEngine('a', {}, { wave, ships: 9 }));
  const scene = new Scene(match, voyageView, { calm: false, coarse: false });
  scene.follow();
  const pilot = createVoyagePilot();
  const now = () => match.store.getState().snapshot;
  const isBreaking = () => now().events.some(({ type }) => type === 'comet-hit');
  while (!(isBreaking() && now().ship && isWanted(now().comets.length))) expect(match.play(pilot(now()))).toBe(true);
  const grid = new Grid(80, 23);
  new Playfield(scene, { game: [], aids: [] }).paint(new Surface(grid), 0);
  const cells = Array.from({ length: 20 }, (_, row) => [...grid.cells.subarray(161 + 80 * row, 239 + 80 * row)]).flat();
  return {
    scores: /\+\d/.test(textOf(cells)),
    stars: cells.some((cell) => cell !== BLANK && TONES[toneOf(cell)] === 'blueDim'),
    arrow: cells.some((cell) => cell & INVERSE),
  };
}

test('scores and stars give way in a crowd, where an arrow marks the ship', () => {
  expect(fieldWhen(1, (comets) => comets < 6)).toEqual({ scores: true, stars: true, arrow: false });
  expect(fieldWhen(13, (comets) => comets > 16)).toEqual({ scores: false, stars: false, arrow: true });
});

test('two names never run together, however close their ships are', () => {
  for (let apart = 0; apart < 120; apart += 6) {
    const grid = new Grid(78, 20);
    const [frame, tags] = [{ lens: new Lens(new Surface(grid), FIELD, 156, 80), coarse: false }, new Tags()];
    for (const [seat, tag] of ['bot C', 'bob'].entries()) {
      const ship = { x: 400 + seat * apart, y: 240, radius: 18, angle: 0 };
      tags.draw(frame, { seat, ship, beacon: null }, { tag, initial: tag, hue: 'red', own: false }, false);
    }
    expect(textOf(grid.cells)).toMatch(/ bot C /);
    expect(textOf(grid.cells)).toMatch(/ bob /);
  }
});

test("a rival's name keeps away from one's own ship", () => {
  const namesAt = (x) => {
    const grid = new Grid(78, 20);
    const [frame, tags] = [{ lens: new Lens(new Surface(grid), FIELD, 156, 80), coarse: false }, new Tags()];
    const draw = (seat, x, y, tag) => {
      const badge = { tag, initial: tag, hue: 'red', own: seat === 0 };
      tags.draw(frame, { seat, ship: { x, y, radius: 18, angle: Math.PI }, beacon: null }, badge, false);
    };
    draw(0, 400, 240, 'YOU');
    draw(1, x, 150, 'bob');
    const rowOf = (name) => Math.floor(textOf(grid.cells).indexOf(` ${name} `) / 78);
    return [rowOf('YOU'), rowOf('bob')];
  };
  expect(namesAt(700)).toEqual([11, 8]);
  expect(namesAt(400)).toEqual([11, 4]);
});

test('beside the Pulsar a countdown is always whole, and the Pulsar says whether it is open', () => {
  const match = new Match(voyage, 'a', {}, new VoyageEngine('a', {}, { wave: 15, ships: 9 }));
  const playfield = new Playfield(new Scene(match, voyageView, { calm: true, coarse: false }), { game: [], aids: [] });
  const [pilot, seen] = [createVoyagePilot(), new Set()];
  for (let tick = 0; tick < 1500; tick++) {
    match.play(pilot(match.store.getState().snapshot));
    const { foes, meteor } = match.store.getState().snapshot.voyage;
    const pulsar = foes.find(({ kind }) => kind === 'pulsar');
    if (!pulsar || !meteor || tick % 5 > 0) continue;
    const grid = new Grid(80, 23);
    playfield.paint(new Surface(grid), 0);
    const text = textOf(grid.cells);
    expect(text).toMatch(/!\d!/);
    expect(text.replaceAll(/!\d!/g, '')).not.toContain('!');
    for (const word of text.match(/OPEN|SHUT/g) ?? []) seen.add(`${pulsar.guard} ${word}`);
  }
  expect([...seen].sort()).toEqual(['open OPEN', 'shut SHUT']);
});

test.each([false, true])('an armoured comet on its last hit still has a thick side (coarse: %s)', (coarse) => {
  const grid = new Grid(20, 10);
  const frame = { lens: new Lens(new Surface(grid), FIELD, 156, 80), coarse };
  FOES.armoured(frame, { facing: { x: 1, y: 0 }, health: 1 }, { x: 20, y: 20 }, 7, 0);
  expect(textOf(grid.cells)).toMatch(coarse ? /║ +█/ : /⣿/);
});
