import { type Design, one, row, several } from './formations.js';

/** Between gunnery and flying. Each has one lesson, and leaves a ship that stays put less time than the one before. */
export const FLIGHT_SCHOOL: readonly Design[] = [
  {
    name: 'Cast Off',
    about: 'They come round from the left. Tap thrust to get clear.',
    gold: 7,
    comets: several(2, (lane) => row('Small', 6, [-235 - 20 * lane, 36 * lane - 18], [-41, 0], [1.6, 0])),
  },
  {
    name: 'Adrift',
    about: 'Nothing slows you. Thrust once, then turn and fire as you drift.',
    gold: 6,
    comets: several(2, (lane) => row('Small', 5, [25 * lane - 150, -140 - 25 * lane], [-29, -29], [1.2, 1.2])),
  },
  {
    name: 'Back Door',
    about: 'Run from the wall. Fly off the bottom, and you come in at the top, behind it.',
    gold: 7,
    comets: several(3, (rank) =>
      row('Small', 5 - (rank % 2), [21 * (rank % 2) - 84, -150 - 36 * rank], [42, 0], [0, 1.3]),
    ),
  },
  {
    name: 'Full Stop',
    about: 'Slip out from between them. To stop, turn right round and thrust again.',
    gold: 6,
    comets: [
      ...row('Small', 3, [-160, 0], [-41, 0], [1.8, 0]),
      ...row('Small', 3, [160, 0], [41, 0], [-1.8, 0]),
      one('Small', [0, 250]),
    ],
  },
];
