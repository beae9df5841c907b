import { type EmptySetup, parseEmptySetup } from '../../../../../kit/rules/empty-setup.js';
import type { Rules } from '../../../../../kit/rules/rules.js';
import { arcade } from '../../arcade/arcade.js';
import { SharedEngine, sharingOf } from '../engine.js';
import type { SharedSnapshot } from '../snapshot.js';
import { MeleeWorld } from './melee-world.js';
import { PacingBot } from './pacing-bot.js';
import { MELEE } from './tuning.js';

export const melee: Rules<EmptySetup, SharedSnapshot> = {
  id: 'comets/melee',
  title: 'Comets Melee',
  rules: 1,
  seats: MELEE.seats,
  pace: arcade.pace,
  ranking: { ...arcade.ranking, table: () => 'Melee' },
  sharing: { ...sharingOf('rivals', MELEE.fill), pacingBot: (_, seed) => new PacingBot(seed) },
  parseSetup: (data) => parseEmptySetup(data, 'Melee'),
  start: (seed) => new SharedEngine(new MeleeWorld(seed)),
};
