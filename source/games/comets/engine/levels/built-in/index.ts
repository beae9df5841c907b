import type { Pack } from '../pack.js';
import { FLIGHT_SCHOOL } from './flight-school.js';
import { FLYING } from './flying.js';
import type { Design } from './formations.js';
import { GUNNERY } from './gunnery.js';

function chapter(title: string, first: number, designs: readonly Design[]): Pack {
  return designs.map(({ name, about, gold, comets }, index) => ({
    setup: { source: name, comets, level: { number: first + index, name, gold } },
    about,
    chapter: title,
  }));
}

/** A released level keeps its number, since commands and replays name it. So the newest chapter has the highest. */
export const BUILT_IN_PACK: Pack = [
  ...chapter('Gunnery', 1, GUNNERY),
  ...chapter('Flight school', 25, FLIGHT_SCHOOL),
  ...chapter('Flying', 13, FLYING),
];
