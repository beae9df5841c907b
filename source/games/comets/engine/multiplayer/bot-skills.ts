import type { Strength } from '../../../../kit/rules/rules.js';

export interface Skill {
  /** Ticks between looks, and between shots. */
  readonly reaction: number;
  readonly reload: number;
  /** The most that its aim is off, in radians. */
  readonly wobble: number;
  /** The chance that it raises its shield against a blow that it has seen coming. */
  readonly reflex: number;
}

type Skills = Readonly<Record<Strength, Skill>>;

/** One hit downs a ship, so a rival must miss often to be any fun, while a team-mate may shoot as well as it can. */
export const SKILLS: Readonly<Record<'rivals' | 'crew', Skills>> = {
  rivals: {
    easy: { reaction: 30, reload: 150, wobble: 0.7, reflex: 0 },
    fair: { reaction: 18, reload: 90, wobble: 0.5, reflex: 0.25 },
    hard: { reaction: 10, reload: 55, wobble: 0.28, reflex: 0.6 },
  },
  crew: {
    easy: { reaction: 16, reload: 36, wobble: 0.12, reflex: 0.4 },
    fair: { reaction: 10, reload: 26, wobble: 0.06, reflex: 0.7 },
    hard: { reaction: 6, reload: 18, wobble: 0.01, reflex: 1 },
  },
};
