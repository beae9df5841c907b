import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, scratchFolder } from '../support/program.js';

/** Loaded into every thread. It makes each kind of noise once the file `begin` is there. */
const NOISY = `
  const { isMainThread } = require('node:worker_threads');
  const who = isMainThread ? 'main' : 'worker';
  let rounds = 0;
  setInterval(() => {
    if (!require('node:fs').existsSync('begin')) return;
    process.emitWarning('noise from ' + who, 'DeprecationWarning');
    for (const print of ['log', 'error', 'trace', 'dir', 'table']) console[print]('noise by ' + print + ' from ' + who);
    if (++rounds === 3) require('node:fs').writeFileSync(who, '');
  }, 20).unref();
`;

async function noisy(args, started) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'noisy.cjs'), NOISY);
  const program = play(args, { cwd, env: { NODE_OPTIONS: '--require ./noisy.cjs' } });
  await expect.poll(() => started(program)).toBe(true);
  writeFileSync(join(cwd, 'begin'), '');
  return program;
}

test('no warning or console output of any thread reaches a player', async () => {
  const stored = ({ cwd }) => existsSync(join(cwd, 'data'));
  const program = await noisy(['cats', '--data', 'data'], (each) => {
    if (each.picture().includes('Herding Cats')) each.type('5');
    return stored(each);
  });
  await expect.poll(() => ['main', 'worker'].filter((who) => !existsSync(join(program.cwd, who)))).toEqual([]);
  program.type('\x03');
  expect(await program.exited).toBe(0);
  expect(program.output()).not.toContain('noise');
});

test('a server puts them in its log', async () => {
  const server = await noisy(['serve', '--port', '0'], ({ output }) => output().includes('Ctrl-C stops it'));
  for (const text of ['DeprecationWarning: noise from main', 'noise by log from worker']) {
    await expect.poll(server.output).toContain(`"event":"warning","text":"${text}"`);
  }
  expect(server.output()).not.toMatch(/^[^{\n]*noise/m);
});
