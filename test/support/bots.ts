import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from './program.js';

export const node = (file) => `"${process.execPath}" "${file}"`;
export const starter = (game) => node(resolve(`examples/${game}.js`));

/** The command of a bot that runs `body` on each message, which it has as `message`, and `atClose` when its input ends. */
export function botThat(body, atClose = '') {
  const file = join(scratchFolder(), 'bot.mjs');
  const lines = "(await import('node:readline')).createInterface({ input: process.stdin })";
  const hear = `(line) => { const message = JSON.parse(line); ${body} }`;
  writeFileSync(
    file,
    `import fs from 'node:fs'; let count = 0; ${lines}.on('line', ${hear}).on('close', () => { ${atClose} });`,
  );
  return node(file);
}
