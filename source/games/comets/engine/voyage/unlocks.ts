import { grouped } from '../../../../kit/rules/text/wording.js';
import { TWIST_IDS, type VoyageSetup } from './setup.js';
import { SHIPS, type ShipId } from './ships.js';
import { TIER_NUMBERS } from './tiers.js';
import { BOUNTY } from './tuning.js';
import { voyage } from './voyage.js';

/** A player's best unaided score in each table, by its key. */
export type Bests = ReadonlyMap<string, number>;

/** Within reach of a player who cannot win yet. */
const MOTH_SCORE = 300_000;

/** The best score on a tier, with any twist or none. */
export function bestOnTier(bests: Bests, tier: number): number {
  return Math.max(...[undefined, ...TWIST_IDS].map((twist) => bests.get(voyage.ranking.table({ twist, tier })) ?? 0));
}

/** Only a win earns the bonus for coming home, so the score alone tells. */
export const isWin = (score: number): boolean => score >= BOUNTY.home;

const highestWon = (bests: Bests) => TIER_NUMBERS.findLast((tier) => isWin(bestOnTier(bests, tier))) ?? 0;

/** What a player must yet do to have a tier, or null if it is open. */
export function tierNeeds(bests: Bests, tier: number): string | null {
  return tier <= highestWon(bests) + 1 ? null : `win on tier ${tier - 1}`;
}

/** What a player must yet do to have a ship, or null if it is theirs. */
export function shipNeeds(bests: Bests, ship: ShipId): string | null {
  if (ship === 'moth' && Math.max(0, ...bests.values()) < MOTH_SCORE) return `score ${grouped(MOTH_SCORE)} in a run`;
  return ship === 'skate' && highestWon(bests) === 0 ? 'win a run' : null;
}

/** Why a player may not start a run yet, or null if they may. */
export function whyLocked(bests: Bests, { ship = 'dart', tier = 1 }: VoyageSetup): string | null {
  const [forTier, forShip] = [tierNeeds(bests, tier), shipNeeds(bests, ship)];
  if (forTier) return `tier ${tier} is locked: ${forTier} to open it`;
  return forShip && `the ${SHIPS[ship].name} is locked: ${forShip} to earn it`;
}
