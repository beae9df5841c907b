import { isPlainObject } from '../../../../kit/rules/data/plain-object.js';
import { Refusal } from '../../../../kit/rules/refusal.js';
import { dayOfSeed } from '../../../../kit/rules/seed.js';
import { SHIP_IDS, type ShipId } from './ships.js';
import { TIER_NUMBERS } from './tiers.js';

/** Each twist's name, and what it does. */
export const TWISTS = {
  glass: ['Glass cannon', 'Four upgrades, but two ships.'],
  powder: ['Powder keg', 'Explosives in every squad.'],
  ice: ['Black ice', 'Nothing slows your ship.'],
  hunted: ['Hunted', 'A hunter in every squad.'],
  undertow: ['Undertow', 'A gravity well in every wave.'],
  iron: ['Ironclad', 'Armour in every squad.'],
  wind: ['Solar wind', 'A wind pushes ship and shots.'],
} as const;

export type Twist = keyof typeof TWISTS;
export const TWIST_IDS = Object.keys(TWISTS) as readonly Twist[];

export interface VoyageSetup {
  readonly twist?: Twist;
  /** The Dart, unless it says. */
  readonly ship?: ShipId;
  /** From 1, which it is unless it says. */
  readonly tier?: number;
}

/** With the day's twist if the seed is a daily one. The twists take turns, so no two days running have the same. */
export function setupFor(seed: string | undefined): VoyageSetup {
  const [year, month = 0, day = 0] =
    dayOfSeed(seed ?? '')
      ?.split('-')
      .map(Number) ?? [];
  return year === undefined ? {} : { twist: TWIST_IDS[(year * 372 + month * 31 + day) % TWIST_IDS.length] };
}

function oneOf<Value>(name: string, values: readonly Value[], given: unknown): Value {
  const value = values.find((each) => each === given);
  if (value === undefined) throw new Refusal(`the ${name} should be one of ${values.join(', ')}`);
  return value;
}

/** `settings` are those that this edition of the rules has. */
export function parseVoyageSetup(data: unknown, settings: readonly string[]): VoyageSetup {
  if (!isPlainObject(data) || Object.keys(data).some((key) => !settings.includes(key)))
    throw new Refusal(`the setup should be empty, or name only Voyage's settings: ${settings.join(', ')}`);
  const { twist, ship, tier } = data;
  return {
    ...(twist !== undefined && { twist: oneOf('twist', TWIST_IDS, twist) }),
    ...(ship !== undefined && { ship: oneOf('ship', SHIP_IDS, ship) }),
    ...(tier !== undefined && { tier: oneOf('tier', TIER_NUMBERS, tier) }),
  };
}
