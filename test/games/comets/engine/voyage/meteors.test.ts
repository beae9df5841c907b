import { expect, test } from 'vitest';
import { FIRE, LEFT, PICKS, RIGHT } from '../../../../../source/games/comets/engine/command.js';
import { createVoyagePilot } from '../../../../../source/games/comets/engine/voyage/pilot.js';
import { METEOR } from '../../../../../source/games/comets/engine/voyage/tuning.js';
import { VoyageEngine } from '../../../../../source/games/comets/engine/voyage/voyage.js';
import { at, stage } from './stage.js';

/** A ring has just appeared round the ship. A comet that stands far off keeps the wave from ending. */
function ringed(upgrades = [], { warning = METEOR.usual.warning, ship = 'dart' } = {}) {
  const scene = stage(upgrades, { meteors: { wait: 1, warning }, ship });
  scene.wave.age = 0;
  scene.wave.arrivals.sent = scene.sector.leg.squads.length;
  scene.comet('Small', at(400, 0));
  scene.play('-');
  expect(scene.wave.meteor).toMatchObject({ x: 468, y: 240, warning, following: true });
  return scene;
}

test.each([
  ['rests', [], '-*180'],
  ['raises its shield', [], '-*170 S*10'],
  ['trusts to Reflex', ['reflex', 'reflex'], '-*180'],
  ['is carried off by its cannon', ['cannon'], 'F*180'],
  ['only taps the thrust key', [], 'U*2 -*178'],
  ['thrusts too late', [], '-*160 U*20'],
])('a meteor lands on a ship that %s', (_, upgrades, script) => {
  const scene = ringed(upgrades);
  scene.play(script);
  expect([scene.lost(), scene.sector.killer]).toEqual([1, 'meteor']);
});

test.each(['dart', 'moth', 'skate'])(
  'the %s escapes the quickest meteor after two thirds of a second of doubt',
  (ship) => {
    const scene = ringed([], { ...METEOR.storm, ship });
    scene.play('-*40 U*50');
    expect([scene.lost(), scene.blasts()]).toEqual([0, 1]);
  },
);

test('a dash leaves the ring behind, and the meteor breaks what is in it', () => {
  const scene = ringed(['blink']);
  scene.play('H');
  scene.comet('Small', at(0, -40));
  scene.play('-*179');
  expect([scene.lost(), scene.sector.comets.length, scene.scoreboard.score]).toEqual([0, 1, 100]);
});

test('a ship that only turns, aims and fires is lost before the second boss, however well it is armed', () => {
  const upgrades = ['reflex', 'anchor', 'seekers', 'tail', 'graze', 'shockwave'].flatMap((id) => [id, id]);
  const [engine, pilot] = [new VoyageEngine('a', {}, { upgrades }), createVoyagePilot()];
  while (!engine.outcome) engine.step([(pilot(engine.snapshot()) & (LEFT | RIGHT | FIRE)) | PICKS[0]]);
  expect(engine.snapshot().arcade.wave).toBeLessThan(10);
});
