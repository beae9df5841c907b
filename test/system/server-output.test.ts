import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { QUICK_WIN, remote } from '../server/test-arcade.js';
import { openSocket } from '../server/test-client.js';
import { freePort } from '../support/free-port.js';
import { CLI, environment, play, scratchFolder } from '../support/program.js';

const [CTRL_S, CTRL_Q] = ['\x13', '\x11'];

/** Ports for a server whose log cannot be relied on to name them. */
async function addresses() {
  const [port, monitorPort] = [await freePort(), await freePort()];
  const page = async (path) => (await fetch(`http://127.0.0.1:${monitorPort}${path}`)).text();
  return {
    port,
    args: ['serve', '--port', port, '--monitor-port', monitorPort].map(String),
    opened: () => expect.poll(() => page('/healthz')).toContain('ssh ok'),
    lost: async (output = 'log') =>
      Number(new RegExp(`^arcade_${output}_lost_lines_total (.*)$`, 'm').exec(await page('/metrics'))[1]),
  };
}

/** The built server, with its outputs redirected as a shell would. */
async function serve(redirection = '') {
  const server = await addresses();
  const cwd = scratchFolder();
  const command = ['-c', `exec "$@" ${redirection}`, 'sh', process.execPath, CLI, ...server.args];
  const child = spawn('sh', command, { cwd, env: environment(cwd) });
  const exited = once(child, 'exit').then(([code]) => code);
  onTestFinished(() => void child.kill('SIGKILL'));
  await server.opened();
  return { ...server, child, exited };
}

async function playsAndStops(server) {
  expect((await remote(server, QUICK_WIN.command, { input: QUICK_WIN.input })).stdout).toContain("You've won!");
  server.child.kill('SIGTERM');
  expect(await server.exited).toBe(0);
}

/** A client that comes and goes is two lines of the log. */
async function fillLog(server) {
  const comeAndGo = async () => once((await openSocket(server)).end().resume(), 'close');
  while ((await server.lost()) === 0) for (let count = 0; count < 100; count++) await comeAndGo();
}

describe.skipIf(!existsSync('/dev/full'))('play goes on, lost lines are counted and SIGTERM works', () => {
  test("when the log's reader has gone, as `head` does", async () => {
    const server = await serve();
    server.child.stdout.destroy();
    await remote(server, 'scores');
    await expect.poll(() => server.lost()).toBeGreaterThan(0);
    await playsAndStops(server);
  });

  test('with both outputs on a full disk', async () => {
    const server = await serve('>/dev/full 2>&1');
    await expect.poll(() => server.lost()).toBeGreaterThan(0);
    await expect.poll(() => server.lost('stderr')).toBeGreaterThan(0);
    await playsAndStops(server);
  });

  test('when its reader has stalled', async () => {
    const server = await serve();
    await fillLog(server);
    await playsAndStops(server);
  });

  test("under Ctrl-S in the server's terminal, where Ctrl-Q shows how much was lost", async () => {
    const server = await addresses();
    const terminal = play(server.args);
    await terminal.sees('Ctrl-C stops it');
    terminal.type(CTRL_S);
    await fillLog(server);
    terminal.type(CTRL_Q);
    await expect.poll(terminal.output).toMatch(/"event":"log-lost","lines":[1-9]/);
    terminal.type(CTRL_S);
    await playsAndStops({ ...server, child: terminal.child, exited: terminal.exited });
  });
});
