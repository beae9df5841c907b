import { expect, test } from 'vitest';
import { PHYSICS } from '../../../../../source/games/comets/engine/arcade/tuning.js';
import { Shot } from '../../../../../source/games/comets/engine/objects/shot.js';
import { Armoured } from '../../../../../source/games/comets/engine/voyage/foes/armoured.js';
import { UPGRADES } from '../../../../../source/games/comets/engine/voyage/upgrades.js';
import { at, stage } from './stage.js';

const left = ({ sector }) => sector.comets.length;
const lost = (each) => each.lost();
const blasts = (each) => each.blasts();
const fired = ({ scoreboard }) => scoreboard.shotsFired;
const shots = ({ sector }) => sector.player.gun.shots.length;
const charge = ({ ship }) => ship.charge > 20;
const smalls =
  (...places) =>
  (each) =>
    places.forEach((place) => void each.comet('Small', place));
const armoured = (each) => each.add(new Armoured(at(0, 200, 0, 0.1)));
const health = (each) => each.foes('armoured')[0]?.health ?? 0;
const nothing = () => {};
const drained = (more) => (each) => {
  each.ship.charge = 10;
  more(each);
};
const incoming = ({ sector }) => sector.addShot(new Shot(468, 100, 0, 4, PHYSICS));

// The same scene is played without the last upgrade listed, and then with it.
// biome-ignore format: a case to a row
const CASES = [
  [['fan'], smalls(at(36, 170)), 'F -*30', left, 1, 0],
  [['fan', 'fan'], nothing, 'F', shots, 3, 5],
  [['tail'], smalls(at(0, -150)), 'F -*20', left, 1, 0],
  [['tail', 'tail'], smalls(at(150, 0), at(-150, 0)), 'F -*20', left, 2, 0],
  [['lance'], smalls(at(0, 100), at(0, 200)), 'F -*30', left, 1, 0],
  [['lance', 'lance'], armoured, 'F -*20', health, 4, 0],
  [['seekers'], smalls(at(45, 220)), 'F -*30', left, 1, 0],
  [['seekers', 'seekers'], smalls(at(130, 60)), 'F -*45', left, 1, 0],
  [['flak'], smalls(at(55, -20)), 'F -*47', left, 1, 0],
  [['flak', 'flak'], smalls(at(0, 150), at(50, 150)), 'F -*20', left, 1, 0],
  [['cannon'], armoured, 'F -*20', health, 4, 3],
  [['cannon'], nothing, 'F', ({ ship }) => ship.vy > 0.5, false, true],
  [['cannon', 'cannon'], smalls(at(0, -110)), 'F', left, 1, 0],
  [['anchor'], nothing, 'U*30 -*90', ({ ship }) => Math.abs(ship.vy) < 0.1, false, true],
  [['anchor'], nothing, '-*45 F*60', fired, 5, 12],
  [['anchor', 'anchor'], drained(nothing), '-*200', charge, false, true],
  [['torch'], smalls(at(0, -80)), 'U*25', left, 1, 0],
  [['torch', 'torch'], smalls(at(160, -75, -2, 0)), 'U*12 -*80', left, 1, 0],
  [['ram'], smalls(at(0, 150)), 'U*55', lost, 1, 0],
  [['ram', 'ram'], smalls(at(0, 150), at(70, 150)), 'U*55', left, 1, 0],
  [['mines'], smalls(at(200, 175, -2, 0)), 'U*50 -*45', left, 1, 0],
  [['mines', 'mines'], smalls(at(200, 175, -2, 0)), 'U*50 -*40', shots, 0, 8],
  [['blink'], nothing, 'H', ({ sector }) => Math.round(sector.ship?.y ?? 0), 0, 50],
  [['blink', 'blink'], smalls(at(0, -80)), 'H', left, 1, 0],
  [['moon'], smalls(at(70, 0)), '-*90', left, 1, 0],
  [['moon', 'moon'], smalls(at(70, 0), at(-70, 0)), '-*40', left, 1, 0],
  [['graze'], drained(smalls(at(55, 0))), '-*30', charge, false, true],
  [['graze', 'graze'], smalls(at(55, 0)), 'F*60', fired, 5, 12],
  [['shockwave'], smalls(at(0, 40, 0, 1), at(100, 0)), 'S*10', left, 2, 0],
  [['shockwave', 'shockwave'], smalls(at(0, 40, 0, 1)), 'S*10', shots, 0, 8],
  [['reflex'], incoming, '-*40', lost, 1, 0],
  [['reflex', 'reflex'], incoming, 'S*10 -*30', lost, 1, 0],
  [['fan', 'tail', 'flak'], nothing, 'F -*50', blasts, 0, 4],
  [['shockwave', 'reflex'], incoming, '-*40', blasts, 0, 1],
];

test.each(CASES)('%j changes the flight', (upgrades, arrange, script, measure, before, after) => {
  const results = [upgrades.slice(0, -1), upgrades].map((taken) => {
    const each = stage(taken);
    arrange(each);
    each.play(script);
    return measure(each);
  });
  expect(results).toEqual([before, after]);
});

test('both ranks of every upgrade have a case, and a line that fits 40 columns', () => {
  const tried = CASES.map(([upgrades]) => upgrades.join());
  for (const [id, [, ...ranks]] of Object.entries(UPGRADES)) {
    expect(tried).toEqual(expect.arrayContaining([id, `${id},${id}`]));
    for (const line of ranks) expect(line.length).toBeLessThanOrEqual(32);
  }
});

test('a held shield is not refilled, so it cannot be held for ever', () => {
  const each = stage(['graze', 'anchor', 'anchor']);
  each.comet('Small', at(60, 0));
  each.play('S*200');
  expect(each.ship).toMatchObject({ charge: 0, shielded: false });
});
