import { expect, test } from 'vitest';
import { arcade } from '../../../../source/games/comets/engine/arcade/arcade.js';
import { FIRE, LEFT } from '../../../../source/games/comets/engine/command.js';
import { arcadeView } from '../../../../source/games/comets/views/modes/arcade.js';
import { Playfield } from '../../../../source/games/comets/views/picture/playfield.js';
import { Scene } from '../../../../source/games/comets/views/picture/scene.js';
import { BLANK, isBraille, toneOf } from '../../../../source/kit/canvas/cell.js';
import { Grid } from '../../../../source/kit/canvas/grid.js';
import { Surface } from '../../../../source/kit/canvas/surface.js';
import { toneNumber } from '../../../../source/kit/canvas/tone.js';
import { Match } from '../../../../source/kit/rules/match.js';

/** For each tick of a game flown badly: the edge's look, whether the wave's number throbs, and the share of cells with dots. */
function film(seed, calm) {
  const match = new Match(arcade, seed, {});
  const scene = new Scene(match, arcadeView, { calm, coarse: false });
  const playfield = new Playfield(scene, { game: [], aids: [] });
  scene.follow();
  const frames = [];
  while (match.play(LEFT | FIRE)) {
    const grid = new Grid(80, 23);
    playfield.paint(new Surface(grid), 0);
    const heart = grid.cells.slice(0, 80).some((cell) => toneOf(cell) === toneNumber('red'));
    expect(grid.cells[80]).not.toBe(BLANK);
    frames.push({ edge: grid.cells[80], heart, lit: grid.cells.filter(isBraille).length / grid.cells.length });
  }
  return frames;
}

/** A flash is a change and a change back. */
function mostFlashesInASecond(values) {
  const changes = values.flatMap((value, tick) => (tick > 0 && value !== values[tick - 1] ? [tick] : []));
  return Math.max(0, ...changes.map((from) => changes.filter((tick) => tick >= from && tick < from + 60).length / 2));
}

test.each(['a', 'b', 'c'])('nothing flashes more than three times a second, with seed %s', (seed) => {
  const frames = film(seed, false);
  for (const light of ['edge', 'heart']) {
    expect(mostFlashesInASecond(frames.map((frame) => frame[light]))).toSatisfy((most) => most > 0 && most <= 3);
  }
  // Nor does a burst ever light up, or put out, a large part of the screen at once.
  expect(Math.max(...frames.slice(1).map(({ lit }, tick) => Math.abs(lit - frames[tick].lit)))).toBeLessThan(0.1);
});

test('in calm, nothing flashes at all', () => {
  const frames = film('a', true);
  expect(new Set(frames.map(({ edge, heart }) => `${edge} ${heart}`)).size).toBe(1);
});
