import { Random } from '../../../../kit/rules/random.js';
import type { Conditions } from './conditions.js';
import type { Billing, Boss, Newcomer } from './snapshot.js';
import { RUN, SQUADS, VETERANS } from './tuning.js';
import { shuffled } from './upgrades.js';

export type WaveMember = Newcomer | 'comet';

/** What one wave holds. A seed fixes it, whatever happened in earlier waves. */
export interface Leg extends Billing {
  readonly boss: Boss | null;
  readonly squads: readonly (readonly WaveMember[])[];
  /** How fierce its foes are, and how fast its comets, against Arcade's first wave. */
  readonly pace: number;
  readonly cometPace: number;
  readonly fewLeft: number;
}

const BOSSES: readonly Boss[] = ['bastion', 'serpent', 'pulsar'];
/** The waves that each bring a new foe. */
const DEBUTS = [2, 3, 4, 6, 7];

/** The kinds of comet come first, but the order is otherwise the seed's. */
function newcomers(seed: string): Newcomer[] {
  const random = new Random(seed, 'newcomers');
  return [
    ...shuffled(['armoured', 'explosive'] as const, random),
    ...shuffled(['hunter', 'well', 'saucer'] as const, random),
  ];
}

function squadOf(budget: number, star: WaveMember, known: readonly WaveMember[], random: Random): WaveMember[] {
  const pool = [star, star, 'comet', 'comet', ...known] as const;
  const squad: WaveMember[] = [];
  for (let left = budget; left > 0; ) {
    const member = squad.length === 0 ? star : random.pick(pool);
    // Wells last the whole wave, so they are not bought by the squad.
    const bought = member === 'well' ? 'comet' : member;
    squad.push(bought);
    left -= SQUADS.cost[bought];
  }
  return squad;
}

export function legOf(seed: string, wave: number, { haste, wells, extra }: Conditions): Leg {
  const [count, budget, pace, fewLeft] = SQUADS.byWave[wave - 1] ?? [0, 0, 1, 0];
  const boss = BOSSES[wave / RUN.bossEvery - 1];
  const tempo = { pace, cometPace: pace * haste, fewLeft };
  if (boss) return { star: boss, isNew: true, boss, squads: [], ...tempo };

  const random = new Random(seed, `wave ${wave} squads`);
  const known = newcomers(seed).slice(0, DEBUTS.filter((debut) => debut <= wave).length);
  const isNew = DEBUTS.includes(wave);
  const star = (isNew || known.length === 0 ? known.at(-1) : random.pick(known)) ?? 'comet';
  const veterans = pace < VETERANS.from ? [] : (['hunter', 'saucer'] as const);
  const squads = Array.from({ length: count }, () => squadOf(budget, star, [...known, ...veterans], random));
  // A new foe is first met by itself.
  if (isNew && star !== 'well') squads.unshift([star]);
  if (star === 'well' || wells) squads[0]?.push('well');
  if (star === 'well' && !isNew) squads[1]?.push('well');
  for (const [index, squad] of squads.entries()) if (extra && index % extra.every === 0) squad.push(extra.member);
  return { star, isNew, boss: null, squads, ...tempo };
}
