import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CLI, environment, inTerminal, scratchFolder } from '../support/program.js';

export function keygen(folder = scratchFolder()) {
  const file = join(folder, 'id');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', file]);
  return { file, fingerprint: execFileSync('ssh-keygen', ['-lf', file], { encoding: 'utf8' }).split(' ')[1] };
}

/** The real `ssh`, owing nothing to this machine's configuration, agent, keys or known hosts. */
export function openSsh(port, { key, user = 'ada', program = 'ssh', options: first = [] } = {}) {
  const home = scratchFolder();
  const options = [
    ...first,
    `UserKnownHostsFile=${join(home, 'known_hosts')}`,
    'GlobalKnownHostsFile=/dev/null',
    'StrictHostKeyChecking=accept-new',
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
    `IdentityFile=${key?.file ?? 'none'}`,
    'LogLevel=ERROR',
  ];
  const args = ['-F', '/dev/null', '-p', String(port), ...options.flatMap((each) => ['-o', each]), `${user}@127.0.0.1`];
  return {
    /** For a shell. */
    command: [program, ...args].join(' '),
    play: (command, size) => inTerminal(program, command ? ['-t', ...args, command] : args, size),
    run(command, input = '') {
      const { status, stdout, stderr } = spawnSync(program, [...args, command], {
        input,
        env: environment(home),
        encoding: 'utf8',
      });
      return { status, stdout, stderr };
    },
  };
}

/** The words that start `connect` with the real `ssh`. */
export function connectTo(port, key) {
  const ssh = openSsh(port, { key }).command.replace(/ -p \d+| \S+$/g, '');
  return ['connect', `ada@127.0.0.1:${port}`, '--ssh', ssh, '--'];
}

/** Starts a program that runs until it is stopped, or the test ends. */
export function daemon(file, args, cwd = scratchFolder()) {
  const child = spawn(file, args, { cwd, env: environment(cwd) });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (bytes) => (output[name] += bytes));
  const exited = once(child, 'close').then(([code]) => code);
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop());
  return { output, stop, exited };
}

/** The built `serve`, with its monitor, on free loopback ports. */
export const serve = (...flags) => serveWith(process.execPath, ...flags);

export async function serveWith(runtime, ...flags) {
  const home = scratchFolder();
  const { output, stop } = daemon(runtime, [CLI, 'serve', '--port', '0', '--monitor-port', '0', ...flags], home);
  await expect.poll(() => output.stderr).toContain('Ctrl-C stops it');
  const events = () => output.stdout.split('\n').slice(0, -1).map(JSON.parse);
  const event = (name) => events().find((each) => each.event === name);
  await expect.poll(() => event('monitoring')).toBeDefined();
  const page = async (path) => (await fetch(`http://127.0.0.1:${event('monitoring').port}${path}`)).text();
  return { ...event('listening'), home, output, stop, events, page };
}

export const leadersIn = ({ stdout }) =>
  JSON.parse(stdout).leaderboards.flatMap(({ entries }) => entries.map(({ name }) => name));
