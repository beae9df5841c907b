// A command is the keys held during one tick, a bit each.
export const LEFT = 1;
export const RIGHT = 2;
export const THRUST = 4;
export const FIRE = 8;
export const SHIELD = 16;
export const HYPERSPACE = 32;

/** In Voyage the last two bits are a number, which picks the first, second or third upgrade of an offer. */
export const PICK = 192;
export const PICKS: readonly [number, number, number] = [64, 128, 192];

export type CometsMode = 'classic' | 'arcade' | 'voyage' | 'melee' | 'coop';

const ARCADE_KEYS = LEFT | RIGHT | THRUST | FIRE | SHIELD | HYPERSPACE;

/** Every key that a mode has. Its engine accepts no command with another bit set. */
export const KEYS_OF: Readonly<Record<CometsMode, number>> = {
  classic: LEFT | RIGHT | THRUST | FIRE,
  arcade: ARCADE_KEYS,
  voyage: ARCADE_KEYS | PICK,
  melee: ARCADE_KEYS,
  coop: ARCADE_KEYS,
};
