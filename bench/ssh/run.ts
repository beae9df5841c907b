// One part of the SSH benchmark: npx tsx bench/ssh/run.ts ramp [PLAYERS…] | churn | link | blocks
import { resolve } from 'node:path';
import { blocks } from './blocks.js';
import { sshChurn, sshRamp } from './load.js';
import { slowLink } from './slow-link.js';

const MOST_PLAYERS = 1000;

const cli = resolve(process.env.ARCADE_DIST ?? 'dist', 'cli.js');
const [part = '', ...rest] = process.argv.slice(2);
const counts = rest.map(Number);
const parts = new Map([
  ['ramp', () => sshRamp(cli, counts.length > 0 ? counts : undefined)],
  ['churn', () => sshChurn(cli)],
  ['blocks', () => blocks(cli)],
  ['link', () => slowLink(cli)],
]);
const run = parts.get(part);
if (run && counts.every((count) => count >= 10 && count <= MOST_PLAYERS)) console.table(await run());
else {
  console.error(`usage: run.ts ramp [PLAYERS…] | churn | link | blocks, with 10 to ${MOST_PLAYERS} players`);
  process.exitCode = 2;
}
