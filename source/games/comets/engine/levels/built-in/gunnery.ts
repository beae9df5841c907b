import { type Design, one, polar, ring, row, several } from './formations.js';

/** The first chapter, which can be won from where the ship starts. */
export const GUNNERY: readonly Design[] = [
  {
    name: 'First Light',
    about: 'Three that stand still. Turn, aim and fire.',
    gold: 5,
    comets: ring('Small', 3, 150),
  },
  {
    name: 'Gallery',
    about: 'Hold your aim, and let them come to your shots.',
    gold: 5,
    comets: row('Small', 6, [-225, 170], [55, 0], [1.8, 0]),
  },
  {
    name: 'Clock Face',
    about: 'One sweep, and a shot for every hour. A miss costs a whole turn.',
    gold: 7,
    comets: ring('Small', 12, 200),
  },
  {
    name: 'Nesting Doll',
    about: 'One holds two, and each of those three. Catch them before they scatter.',
    gold: 5,
    comets: [one('Large', [0, 160])],
  },
  {
    name: 'Four Corners',
    about: 'The edges wrap, so there are fewer here than you see.',
    gold: 8,
    comets: [one('Medium', [250, 250]), one('Small', [0, 250]), one('Small', [250, 0])],
  },
  {
    name: 'Geese',
    about: 'Shots are slow. Aim where the flock will be.',
    gold: 5,
    comets: several(7, (index) => one('Small', [-70 - 48 * Math.abs(index - 3), 135 + 30 * (index - 3)], [2, 0])),
  },
  {
    name: 'Two-Way Street',
    about: 'One lane ahead and one behind. A shot that misses the first goes round to the second.',
    gold: 8,
    comets: [...row('Small', 6, [-208, 110], [83, 0], [1.6, 0]), ...row('Small', 6, [-208, -110], [83, 0], [-1.6, 0])],
  },
  {
    name: 'Dandelion',
    about: 'They are easy while they are near. Those that get away come back.',
    gold: 10,
    comets: [...ring('Small', 8, 85, { out: 1.1 }), ...ring('Small', 8, 135, { at: 1 / 16, out: 1.1 })],
  },
  {
    name: 'Harp',
    about: 'Each string is faster than the last, and needs a longer lead.',
    gold: 7,
    comets: several(8, (index) => one('Small', [(index < 4 ? -215 : -160) + 53 * index, -200], [0, 0.8 + 0.5 * index])),
  },
  {
    name: 'Orion',
    about: 'Take the small stars while the sky is quiet, and the giants last.',
    gold: 15,
    comets: [
      one('Large', [-115, -175]),
      one('Small', [0, -220]),
      one('Small', [90, -150]),
      ...row('Small', 3, [-48, 104], [48, -14]),
      one('Small', [-85, 210]),
      one('Medium', [125, 190]),
    ],
  },
  {
    name: 'Binary',
    about: 'Two giants brush past you. Finish one before you wake the other.',
    gold: 17,
    comets: ring('Large', 2, 190, { at: 0.18, out: -0.9, round: 0.5 }),
  },
  {
    name: 'Nautilus',
    about: 'The shell grows as it winds. Work outwards, or start the slow shots first?',
    gold: 13,
    comets: several(13, (index) =>
      polar(index < 10 ? 'Small' : 'Medium', 78 + 11.5 * index, { at: index / 9.5, round: 0.1 }),
    ),
  },
];
