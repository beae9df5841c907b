import type { Conditions } from './conditions.js';
import { METEOR } from './tuning.js';

interface Tier {
  readonly about: string;
  change(below: Conditions): Partial<Conditions>;
}

/** What each tier adds to all those below it, from the first. */
export const TIERS: readonly Tier[] = [
  { about: 'Meteors fall on your ship.', change: () => ({}) },
  { about: 'Bosses take 50% more hits.', change: () => ({ toughness: 1.5 }) },
  { about: 'Comets fly 50% faster.', change: () => ({ haste: 1.5 }) },
  { about: 'Meteors fall thick and fast.', change: () => ({ meteors: METEOR.storm }) },
  { about: 'Every fleet is a ship short.', change: ({ fleets }) => ({ fleets: fleets.map((ships) => ships - 1) }) },
];

export const TIER_NUMBERS = TIERS.map((_, index) => index + 1);
