import type { Billing, Killer } from '../../engine/voyage/snapshot.js';
import { ranksOf, UPGRADES, type Upgrade } from '../../engine/voyage/upgrades.js';

/** What a wave is called, and the answer to it in a line that fits the narrowest window. */
export const WAVE_CAPTIONS: Readonly<Record<Billing['star'], readonly [name: string, answer: string]>> = {
  comet: ['Open space', 'Fifteen waves lie ahead.'],
  armoured: ['Armoured comets', 'One hit from behind breaks them.'],
  explosive: ['Explosive comets', 'Light them from far away.'],
  hunter: ['Hunters', 'When one takes aim, step aside.'],
  well: ['Gravity well', 'Burn away from it. Shots bend.'],
  saucer: ['Saucers', 'They shoot back. Keep moving.'],
  bastion: ['The Bastion', 'Shoot through its gates.'],
  serpent: ['The Serpent', 'Only its tail can be hurt.'],
  pulsar: ['The Pulsar', 'Hit it open. Flee when it shuts.'],
};

export const KILLERS: Readonly<Record<Killer, string>> = {
  comet: 'A comet got you.',
  armoured: 'An armoured comet got you.',
  explosive: 'An explosive comet got you.',
  blast: 'A blast got you.',
  meteor: 'A meteor got you. Thrust to dodge.',
  hunter: 'A hunter got you.',
  well: 'You fell into a gravity well.',
  saucer: 'You hit a saucer.',
  shot: 'You were shot down.',
  hyperspace: 'Hyperspace broke you up.',
  bastion: 'You hit the Bastion.',
  plate: "You hit the Bastion's wall.",
  serpent: 'The Serpent got you.',
  segment: 'The Serpent got you.',
  pulsar: 'You fell into the Pulsar.',
  spark: "The Pulsar's beam got you.",
};

/** As in "Fan" and "Fan II". */
export const nameOf = (upgrade: Upgrade, rank: number): string => `${UPGRADES[upgrade][0]}${rank > 1 ? ' II' : ''}`;

/** A ship's upgrades, in the order first taken. */
export function upgradesInWords(upgrades: readonly Upgrade[]): string {
  const ranks = ranksOf(upgrades);
  return [...new Set(upgrades)].map((upgrade) => nameOf(upgrade, ranks[upgrade])).join(', ');
}
