import { isPlainObject } from '../../../../kit/rules/plain-object.js';
import { Refusal } from '../../../../kit/rules/refusal.js';
import { dayOfSeed } from '../../../../kit/rules/seed.js';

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
const TWIST_IDS = Object.keys(TWISTS) as readonly Twist[];

export interface VoyageSetup {
  readonly twist?: Twist;
}

/** With the day's twist if the seed is a daily one. The twists take turns, so no two days running have the same. */
export function setupFor(seed: string | undefined): VoyageSetup {
  const [year, month = 0, day = 0] =
    dayOfSeed(seed ?? '')
      ?.split('-')
      .map(Number) ?? [];
  return year === undefined ? {} : { twist: TWIST_IDS[(year * 372 + month * 31 + day) % TWIST_IDS.length] };
}

export function parseVoyageSetup(data: unknown): VoyageSetup {
  if (!isPlainObject(data) || Object.keys(data).some((key) => key !== 'twist'))
    throw new Refusal("the setup should be empty, or name a twist, which is Voyage's only setting");
  if (data.twist === undefined) return {};
  const twist = TWIST_IDS.find((id) => id === data.twist);
  if (!twist) throw new Refusal(`the twist should be one of ${TWIST_IDS.join(', ')}`);
  return { twist };
}
