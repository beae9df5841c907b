import { type EmptySetup, parseEmptySetup } from '../../../../../kit/rules/empty-setup.js';
import type { Rules } from '../../../../../kit/rules/rules.js';
import { arcade } from '../../arcade/arcade.js';
import { SharedEngine, sharingOf } from '../engine.js';
import type { SharedSnapshot } from '../snapshot.js';
import { CoopWorld } from './coop-world.js';
import { COOP } from './tuning.js';

export const coop: Rules<EmptySetup, SharedSnapshot> = {
  id: 'comets/coop',
  title: 'Comets Co-op',
  rules: 1,
  seats: COOP.seats,
  pace: arcade.pace,
  ranking: { ...arcade.ranking, table: () => 'Crews' },
  sharing: sharingOf('crew', COOP.fill),
  parseSetup: (data) => parseEmptySetup(data, 'Co-op'),
  start: (seed) => new SharedEngine(new CoopWorld(seed)),
};
