import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { firstVoyage, voyage } from '../../../../../source/games/comets/engine/voyage/voyage.js';
import { verifyReplay } from '../../../../../source/kit/rules/replay/replay.js';
import { parseReplay } from '../../../../../source/kit/rules/replay/replay-file.js';

// A release made these under the first rules: a run with each twist, and a plain win. They are never made again.
const FOLDER = new URL('released/', import.meta.url);

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.replay')))('%s still verifies', (name) => {
  const replay = parseReplay(readFileSync(new URL(name, FOLDER), 'utf8'));
  expect(verifyReplay(replay, [voyage, firstVoyage]).store.getState().outcome).toMatchObject(replay.outcome);
});

test('the first rules have no ships or tiers', () => {
  expect(() => firstVoyage.parseSetup({ tier: 2 })).toThrow("name only Voyage's settings: twist");
});
