import { Random } from '../../../../kit/rules/random.js';

/** Each upgrade's name, and what its first and second ranks do, in a line that fits the narrowest window. */
export const UPGRADES = {
  fan: ['Fan', 'Two short shots flank each one.', 'Four short shots flank each one.'],
  tail: ['Tail gun', 'You fire astern as well.', 'You fire to both sides as well.'],
  lance: ['Lance', 'Shots fly on through comets.', 'Shots go through armour too.'],
  seekers: ['Seekers', 'Shots curve towards a target.', 'Shots turn back after a miss.'],
  flak: ['Flak', 'Shots burst as they run out.', 'Shots burst as they hit, too.'],
  cannon: ['Cannon', 'Slow, heavy shots that kick.', 'The kick blasts what is behind.'],
  anchor: ['Anchor', 'Coast to stop and fire rapidly.', 'At anchor, the shield refills.'],
  torch: ['Torch', 'Your exhaust burns what follows.', 'The flames linger as a wall.'],
  ram: ['Ram', 'At speed, smash what you meet.', 'Each smash sets off a blast.'],
  mines: ['Mines', 'Lay mines as you travel.', 'A mine bursts into shots.'],
  blink: ['Blink', 'Jump is a safe dash ahead.', 'A dash leaves a blast behind.'],
  moon: ['Moon', 'A moon circles and guards you.', 'A second moon joins it.'],
  graze: ['Graze', 'Near misses refill the shield.', 'Near misses speed up the gun.'],
  shockwave: ['Shockwave', 'A blow to the shield explodes.', 'It throws a ring of shots too.'],
  reflex: ['Reflex', 'A full shield saves you itself.', 'Half a shield is enough.'],
} as const;

export type Upgrade = keyof typeof UPGRADES;
export const UPGRADE_IDS = Object.keys(UPGRADES) as readonly Upgrade[];

const TOP_RANK = 2;
const OFFERED = 3;

/** The rank of every upgrade: 0 for one not taken. */
export type Ranks = Readonly<Record<Upgrade, number>>;

export function ranksOf(taken: readonly Upgrade[]): Ranks {
  return Object.fromEntries(UPGRADE_IDS.map((id) => [id, taken.filter((each) => each === id).length])) as Ranks;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

/** The three offered after a wave. A seed deals everyone the same, less any that they have at the top rank. */
export function offerAfter(seed: string, wave: number, taken: readonly Upgrade[]): Upgrade[] {
  const ranks = ranksOf(taken);
  const deck = shuffled(UPGRADE_IDS, new Random(seed, `wave ${wave} offer`));
  return deck.filter((id) => ranks[id] < TOP_RANK).slice(0, OFFERED);
}

/** Pairs that do more together than apart, and what. */
const COMBINATIONS: readonly (readonly [Upgrade, Upgrade, string])[] = [
  ['reflex', 'shockwave', 'each save sets off a blast'],
  ['graze', 'reflex', 'near misses ready the next save'],
  ['anchor', 'cannon', 'the anchor holds against the kick'],
  ['lance', 'seekers', 'a shot hunts comet after comet'],
  ['fan', 'seekers', 'the whole fan seeks'],
  ['fan', 'flak', 'the whole fan bursts'],
  ['fan', 'cannon', 'the whole fan is heavy'],
  ['tail', 'seekers', 'shots astern seek too'],
  ['tail', 'flak', 'shots astern burst too'],
  ['tail', 'cannon', 'shots astern are heavy too'],
];

export function combinationsIn(taken: readonly Upgrade[]) {
  return COMBINATIONS.filter(([one, other]) => taken.includes(one) && taken.includes(other));
}
