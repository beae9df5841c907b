// Measures the built program against its targets, and prints a Markdown table. Run it on an otherwise idle Linux machine.
// Usage: npm run bench [-- PART...]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { engines } from './engines.js';
import { frames } from './frames.js';
import { inPlay } from './in-play.js';
import { library } from './library.js';
import { atRest, response } from './response.js';
import type { Row } from './row.js';
import { screens } from './screens.js';
import { blocks } from './ssh/blocks.js';
import { ciphers } from './ssh/ciphers.js';
import { sshLoad } from './ssh/load.js';
import { relay } from './ssh/relay.js';
import { rooms } from './ssh/rooms.js';
import { slowLink } from './ssh/slow-link.js';
import { startUp } from './start-up.js';
import { web } from './web.js';

type Part = (cli: string, scratch: string) => Promise<Row[]>;

const PARTS: Record<string, Part> = {
  start: startUp,
  play: inPlay,
  response,
  rest: atRest,
  frames,
  engines,
  library,
  screens,
  ssh: (cli) => sshLoad(cli),
  link: (cli) => slowLink(cli),
  rooms,
  relay,
  blocks,
  ciphers,
  web,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const cli = resolve(process.env.ARCADE_DIST ?? 'dist', 'cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| measure | result | target | |\n|---|---|---|---|');
try {
  for (const name of names) {
    for (const { measure, result, target, met } of (await PARTS[name]?.(cli, scratch)) ?? []) {
      console.log(`| ${measure} | ${result} | ${target} | ${met === null ? '' : met ? 'met' : '**missed**'} |`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
