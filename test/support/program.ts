import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished } from 'vitest';
import { emulator } from './emulator.js';

/** The built program. `ARCADE_DIST` names another build than the usual one. */
export const CLI = resolve(process.env.ARCADE_DIST ?? 'dist', 'cli.js');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An environment that owes nothing to the machine's, and keeps the program's data in `home`. */
export function environment(home, more = {}) {
  return { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', TERM: 'xterm-256color', ...more };
}

/** Runs the built program to its end, with no terminal. */
export function run(args, { input = '', cwd = scratchFolder() } = {}) {
  const options = { input, cwd, env: environment(cwd), encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** Runs any program in a real pseudo-terminal, with an emulator at the far end that answers its queries. */
export function inTerminal(file, args, { columns = 80, rows = 24, cwd = scratchFolder(), env = {} } = {}) {
  const screen = emulator(columns, rows);
  const child = spawn(file, args, { cols: columns, rows, cwd, env: environment(cwd, env) });
  let running = true;
  let output = '';
  child.onData((bytes) => {
    output += bytes;
    screen.terminal.write(bytes);
  });
  screen.terminal.onData((answer) => running && child.write(answer));
  const exited = new Promise((done) =>
    child.onExit(({ exitCode }) => {
      running = false;
      screen.write('').then(() => done(exitCode));
    }),
  );
  onTestFinished(async () => {
    if (running) child.kill('SIGKILL');
    await exited;
  });
  return {
    ...screen,
    ...{ child, exited, cwd },
    output: () => output,
    type: (bytes) => child.write(bytes),
    sees: (text) => expect.poll(screen.picture).toMatch(text),
    resize(toColumns, toRows) {
      screen.terminal.resize(toColumns, toRows);
      child.resize(toColumns, toRows);
    },
  };
}

/** Runs the built program in a real pseudo-terminal. */
export const play = (args, options) => inTerminal(process.execPath, [CLI, ...args], options);
