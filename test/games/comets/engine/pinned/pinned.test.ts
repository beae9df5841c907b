import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arcade } from '../../../../../source/games/comets/engine/arcade/arcade.js';
import { classic } from '../../../../../source/games/comets/engine/classic.js';
import { parseReplay } from '../../../../../source/kit/rules/replay/replay-file.js';
import { EVENT_TYPES, fingerprints } from './fingerprints.js';

// Recorded with the first release's engines. If a hash fails, the rules have changed: mend the engine, not the hash.
const read = (name) => readFileSync(new URL(name, import.meta.url));
const HASHES = JSON.parse(read('hashes.json'));

const KINDS = {
  'ship-lost': ['comet', 'saucer', 'shot', 'hyperspace'],
  'saucer-hit': ['wild', 'sniper'],
  'pickup-taken': ['spread', 'rapid', 'pierce', 'recharge'],
};
const everyKind = Object.entries(KINDS).flatMap(([type, kinds]) => kinds.map((kind) => `${type} ${kind}`));

test.each([
  ['arcade', [...EVENT_TYPES, ...everyKind, 'lost']],
  ['classic', ['fired', 'comet-hit', 'ship-lost comet', 'won', 'lost']],
])('%s rules 1 give the released states, in replays that meet every event and every death', (mode, wanted) => {
  const met = new Set();
  for (const [name, hashes] of Object.entries(HASHES).filter(([name]) => name.startsWith(mode))) {
    const played = fingerprints(parseReplay(read(name)), [arcade, classic]);
    expect(played.hashes, name).toEqual(hashes);
    for (const each of played.met) met.add(each);
  }
  expect(wanted.filter((each) => !met.has(each))).toEqual([]);
});
