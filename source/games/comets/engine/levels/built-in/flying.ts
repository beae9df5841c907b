import { type Design, one, ring, row, several } from './formations.js';

/** The last chapter, in which a ship that only spins and fires is lost. */
export const FLYING: readonly Design[] = [
  {
    name: 'Pincer',
    about: 'You cannot face both ways in time. Thrust first, and shoot afterwards.',
    gold: 4,
    comets: [...row('Small', 2, [-165, 0], [-55, 0], [3.8, 0]), ...row('Small', 2, [165, 0], [55, 0], [-3.8, 0])],
  },
  {
    name: 'Night Express',
    about: 'Get off the line. Then every carriage must pass your gun.',
    gold: 10,
    comets: [...row('Medium', 2, [-186, 0], [-61, 0], [4.2, 0]), ...row('Small', 4, [-299, 0], [-41, 0], [4.2, 0])],
  },
  {
    name: 'Slipstream',
    about: 'Match their speed, and they stand still.',
    gold: 9,
    comets: several(3, (rank) => row('Small', 3, [-166, -80 + 166 * rank], [166, 0], [0, 2.2])),
  },
  {
    name: 'Implosion',
    about: 'The ring closes in under two seconds. Shoot a door, and fly through it.',
    gold: 8,
    comets: ring('Small', 10, 200, { out: -3.6 }),
  },
  {
    name: 'Crossroads',
    about: 'Two streams cross where you sit. Park on a corner between them.',
    gold: 9,
    comets: several(4, (index) => [
      one('Small', [-115 - 70 * index, -115 - 70 * index], [3.2, 3.2]),
      one('Small', [115 + 70 * index, -115 - 70 * index], [-3.2, 3.2]),
    ]),
  },
  {
    name: 'Portcullis',
    about: 'It spans the field and has no gap. Run before it, turn, and cut one.',
    gold: 11,
    comets: [...row('Small', 10, [0, -72], [50, 0], [0, 2]), ...row('Small', 10, [25, -115], [50, 0], [0, 2])],
  },
  {
    name: 'Perseids',
    about: 'They outrun your shots. Find a dry lane, and fire into their path.',
    gold: 13,
    comets: [
      one('Medium', [-240, 0], [5.6, 0]),
      ...row('Small', 4, [-292, 0], [-41, 0], [5.6, 0]),
      ...several(4, (lane) => row('Small', 2, [-100 - 90 * lane, 100 * (lane + 1)], [-42, 0], [5.6 - 0.5 * lane, 0])),
    ],
  },
  {
    name: 'Whirlpool',
    about: 'Three arms wind in, one comet after another. The eye is the worst place to be.',
    gold: 11,
    comets: several(6, (index) => ring('Small', 3, 125 + 24 * index, { at: index / 22 - 0.06, out: -2.5 })),
  },
  {
    name: 'Horseshoe',
    about: 'Too close to break, and creeping. Slip out with your gun cold, then turn round.',
    gold: 17,
    comets: [
      one('Medium', [0, -62], [0, 1.1]),
      ...row('Medium', 2, [-58, -36], [116, 0], [0, 1.1]),
      ...several(2, (rank) => row('Medium', 2, [-76 + 12 * rank, 24 + 62 * rank], [152 - 24 * rank, 0], [0, 1.1])),
    ],
  },
  {
    name: 'Hammer and Anvil',
    about: 'The hammer drives you at the anvil. Swerve out from between them.',
    gold: 23,
    comets: [
      ...row('Medium', 3, [-60, -75], [60, 0], [0, 1.8]),
      ...row('Small', 3, [0, -127], [0, -42], [0, 1.8]),
      ...row('Large', 2, [-42, 185], [84, 0]),
    ],
  },
  {
    name: 'Minefield',
    about: 'A spark chases you down the lane, and every stray shot wakes a giant.',
    gold: 34,
    comets: [
      one('Small', [0, -62], [0, 1.6]),
      ...ring('Large', 4, 100, { at: 1 / 8 }),
      ...ring('Medium', 4, 215, { at: 1 / 8 }),
      one('Large', [250, 250]),
    ],
  },
  {
    name: 'Supernova',
    about: 'The core falls in as the shell flies out. Everything you have learnt.',
    gold: 30,
    comets: [
      ...ring('Small', 5, 130, { out: -2.6 }),
      ...ring('Medium', 5, 185, { at: 1 / 10, out: 0.6, round: 0.5 }),
      ...ring('Large', 4, 290, { at: 1 / 8, round: -0.6 }),
    ],
  },
];
