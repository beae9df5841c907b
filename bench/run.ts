// Measures the built program, and prints a Markdown table. Run it on an otherwise idle Linux machine.
// Usage: npm run bench [-- PART...]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { backing } from './client/backing.js';
import { bytes } from './client/bytes.js';
import { clientCapacity } from './client/capacity.js';
import { distantKeys } from './client/keys.js';
import { distantPilot } from './client/pilot.js';
import { engines } from './engines.js';
import { frames } from './frames.js';
import { inPlay } from './in-play.js';
import { library } from './library.js';
import { atRest, response } from './response.js';
import type { Row } from './row.js';
import { saves } from './saves.js';
import { screens } from './screens.js';
import { blocks } from './ssh/blocks.js';
import { capacity } from './ssh/capacity.js';
import { churn } from './ssh/churn.js';
import { ciphers } from './ssh/ciphers.js';
import { door } from './ssh/door.js';
import { frameCost } from './ssh/frame-cost.js';
import { relay } from './ssh/relay.js';
import { rooms } from './ssh/rooms.js';
import { slowLink } from './ssh/slow-link.js';
import { startUp } from './start-up.js';
import { web } from './web.js';

type Part = (cli: string, scratch: string) => Promise<Row[]>;

const PARTS: Record<string, Part> = {
  keys: distantKeys,
  pilot: distantPilot,
  bytes,
  clients: clientCapacity,
  capacity,
  cost: frameCost,
  door,
  start: startUp,
  saves,
  play: inPlay,
  rest: atRest,
  link: (cli) => slowLink(cli),
  response,
  frames,
  engines,
  library,
  screens,
  rooms,
  relay,
  backing,
  churn,
  blocks,
  ciphers,
  web,
};

/** The parts of each group mostly wait, and so run at the same time. */
const GROUPS = [
  ['play', 'rest', 'link'],
  ['rooms', 'relay', 'ciphers'],
];

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const cli = resolve(process.env.ARCADE_DIST ?? 'dist', 'cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| measure | result |\n|---|---|');

/** A part that fails says so, and does not cost the others their rows. */
async function run(name: string): Promise<void> {
  const startedAt = performance.now();
  try {
    for (const { measure, result } of (await PARTS[name]?.(cli, scratch)) ?? []) {
      console.log(`| ${measure} | ${result} |`);
    }
    console.error(`${name} took ${((performance.now() - startedAt) / 1000).toFixed(0)} s`);
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}

for (const name of names) {
  const group = names.filter((each) => GROUPS.find((all) => all.includes(name))?.includes(each) ?? each === name);
  if (name === group[0]) await Promise.all(group.map(run));
}
rmSync(scratch, { recursive: true, force: true });
