import { ARCADE_HULL, type Hull } from '../arcade/arcade-ship.js';
import { PHYSICS } from '../arcade/tuning.js';
import type { Upgrade } from './upgrades.js';

export const SHIP_IDS = ['dart', 'moth', 'skate'] as const;
export type ShipId = (typeof SHIP_IDS)[number];

interface ShipKind {
  readonly name: string;
  /** How it flies, in a line that fits the narrowest window. */
  readonly about: string;
  readonly hull: Hull;
  /** The upgrades that it sets out with. */
  readonly upgrades: readonly Upgrade[];
}

const engines = (thrust: number, topSpeed: number) => ({ ...PHYSICS, ship: { ...PHYSICS.ship, thrust, topSpeed } });

export const SHIPS: Readonly<Record<ShipId, ShipKind>> = {
  dart: { name: 'Dart', about: 'Flies as in Arcade.', hull: ARCADE_HULL, upgrades: [] },
  moth: {
    name: 'Moth',
    about: 'Leaps, and stops short.',
    hull: { physics: engines(0.22, 7), turnRamp: [3, 3, 4, 5, 6, 7], drag: 0.965 },
    upgrades: ['graze'],
  },
  skate: {
    name: 'Skate',
    about: 'Glides, and turns wide.',
    hull: { physics: engines(0.13, 9), turnRamp: [3, 3, 4, 5, 6, 7], drag: 0.996 },
    upgrades: ['ram'],
  },
};
