// A command is the keys held during one tick, a bit each.
export const LEFT = 1;
export const RIGHT = 2;
export const THRUST = 4;
export const FIRE = 8;
export const SHIELD = 16;
export const HYPERSPACE = 32;

export type CometsMode = 'classic' | 'arcade' | 'melee' | 'coop';

const ARCADE_KEYS = LEFT | RIGHT | THRUST | FIRE | SHIELD | HYPERSPACE;

/** Every key that a mode has. Its engine accepts no command with another bit set. */
export const KEYS_OF: Readonly<Record<CometsMode, number>> = {
  classic: LEFT | RIGHT | THRUST | FIRE,
  arcade: ARCADE_KEYS,
  melee: ARCADE_KEYS,
  coop: ARCADE_KEYS,
};
