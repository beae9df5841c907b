import { parseEmptySetup } from '../../../../kit/rules/empty-setup.js';
import type { Rules, Strength } from '../../../../kit/rules/rules.js';
import { counted } from '../../../../kit/rules/text/wording.js';
import { type DuelSnapshot, RESIGN, startDuel } from './duel-engine.js';
import { scoresOf, TURNS_ON_SHOW } from './rules.js';
import { Searcher, type Skill } from './searcher.js';

export type DuelSetup = Record<string, never>;

/** Of the first bot that is seated, unless another is asked for. */
export const USUAL_STRENGTH: Strength = 'fair';

const SKILLS: Readonly<Record<Strength, Skill>> = {
  easy: { depth: 1, slips: 0.4 },
  fair: { depth: 1, slips: 0 },
  hard: { depth: TURNS_ON_SHOW, slips: 0 },
};

export const duel: Rules<DuelSetup, DuelSnapshot> = {
  id: 'cats/duel',
  title: 'Herding Cats: Duel',
  rules: 1,
  seats: 2,
  pace: { by: 'turn' },
  ranking: { best: 'highest', table: () => 'Duel', format: (cats) => `${counted(cats, 'cat')} home` },
  sharing: {
    sides: 'rivals',
    fill: 2,
    leave: RESIGN,
    bot: (strength, _setup, seed) => new Searcher(SKILLS[strength], seed),
    scores: scoresOf,
  },
  parseSetup: (data) => parseEmptySetup(data, 'Duel'),
  start: startDuel,
};
