import type { Hull } from '../arcade/arcade-ship.js';
import type { MeteorTiming } from './meteors.js';
import type { WaveMember } from './route.js';
import type { Twist, VoyageSetup } from './setup.js';
import { SHIPS } from './ships.js';
import { TIERS } from './tiers.js';
import { BOUNTY, METEOR, RUN } from './tuning.js';

/** All that differs between one run and another, besides the seed. The engine reads these, and never the setup. */
export interface Conditions {
  readonly hull: Hull;
  /** The ships for each act, which runs up to a boss. */
  readonly fleets: readonly number[];
  /** How many upgrades the seed deals before the first wave. */
  readonly gifts: number;
  readonly meteors: MeteorTiming | null;
  /** Multiplies the speed of comets. */
  readonly haste: number;
  /** Multiplies the health of bosses. */
  readonly toughness: number;
  /** A foe that joins one squad in so many. */
  readonly extra: { readonly member: WaveMember; readonly every: number } | null;
  /** Whether every wave but a boss's has a gravity well. */
  readonly wells: boolean;
  /** Whether the ship has no drag. */
  readonly ice: boolean;
  /** The speed to the right that the ship and its shots gain in a tick. */
  readonly wind: { readonly onShip: number; readonly onShots: number } | null;
  /** The points for winning. */
  readonly homeBonus: number;
}

type Changes = Partial<Conditions>;

/** One version of the rules, as data. */
export interface Edition {
  readonly rules: number;
  /** The fields that a setup may have. */
  readonly settings: readonly (keyof VoyageSetup)[];
  readonly plain: Omit<Conditions, 'hull'>;
  readonly twists: Readonly<Record<Twist, Changes>>;
}

/** Kept for stored runs, so nothing here may change. */
export const FIRST_EDITION: Edition = {
  rules: 1,
  settings: ['twist'],
  plain: {
    fleets: [5, 4, 3],
    gifts: 0,
    meteors: null,
    haste: 1,
    toughness: 1,
    extra: null,
    wells: false,
    ice: false,
    wind: null,
    homeBonus: 0,
  },
  twists: {
    glass: { fleets: [2, 2, 2], gifts: 4 },
    powder: { extra: { member: 'explosive', every: 1 } },
    ice: { ice: true },
    hunted: { extra: { member: 'hunter', every: 1 } },
    undertow: { wells: true },
    iron: { extra: { member: 'armoured', every: 1 } },
    wind: { wind: { onShip: 0.016, onShots: 0.1 } },
  },
};

export const EDITION: Edition = {
  rules: 2,
  settings: ['twist', 'ship', 'tier'],
  plain: { ...FIRST_EDITION.plain, fleets: RUN.ships, meteors: METEOR.usual, homeBonus: BOUNTY.home },
  twists: { ...FIRST_EDITION.twists },
};

export function conditionsOf({ twist, ship = 'dart', tier = 1 }: VoyageSetup, edition = EDITION): Conditions {
  let conditions: Conditions = { ...edition.plain, ...(twist && edition.twists[twist]), hull: SHIPS[ship].hull };
  for (const { change } of TIERS.slice(0, tier)) conditions = { ...conditions, ...change(conditions) };
  return conditions;
}
