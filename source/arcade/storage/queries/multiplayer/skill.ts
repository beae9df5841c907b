import { ordinal, rate, rating } from 'openskill';

/** A newcomer has 1,000, and a point of openskill's ordinal is worth 40. */
const SCALE = { target: 1000, alpha: 40 };

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface Finisher {
  readonly skill: Skill;
  readonly place: number;
}

export const NEWCOMER: Skill = rating();

export const shownRating = (skill: Skill): number => Math.round(ordinal(skill, SCALE));

/**
 * The mean of a duel with each rival. openskill's own model for a crowd divides a tie's gain among those who tied, so
 * that two winners can gain less than the player they beat.
 */
export function skillAfter(one: Finisher, rivals: readonly Finisher[]): Skill {
  const duels = rivals.map(
    (rival) => rate([[one.skill], [rival.skill]], { rank: [one.place, rival.place], limitSigma: true })[0][0],
  );
  const mean = (part: keyof Skill) => duels.reduce((sum, duel) => sum + duel[part], 0) / duels.length;
  return { mu: mean('mu'), sigma: mean('sigma') };
}
