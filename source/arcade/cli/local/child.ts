import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Clock } from '../../../kit/rules/clock.js';
import { causeOf } from '../../../kit/rules/system-error.js';
import type { Child } from '../../bots/bot-link.js';

const GRACE_MS = {
  /** To finish once its input has closed, as by writing what it has learnt to a file. */
  input: 5000,
  /** To act on SIGTERM; and the same for a bot that has forfeited, whose next game is waiting. */
  signal: 5000,
  hurriedSignal: 1000,
  /** For its last output to arrive once it has ended. */
  output: 200,
};

export interface ChildOptions {
  /** Where it runs, if not in the current folder. */
  readonly folder?: string;
  /** Whether it may ask its user for a passphrase, as `ssh` may. */
  readonly needsTerminal?: boolean;
  /** For one program with its options that shares our terminal: Ctrl-C and a hang-up are then ours alone to act on. */
  readonly outlastsTerminal?: boolean;
}

/**
 * Runs "$1" beside a watchman, which ends the whole process group when descriptor 3 closes. We hold its other end, so
 * that happens however we end, even by `kill -9`.
 */
const WATCHED = `{ trap '' TERM; read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-`;

/**
 * Starts a shell command. It has a process group of its own, so that all it starts can be ended with it; but one that
 * needs the terminal shares ours.
 */
export function startChild(command: string, clock: Clock, platform: string, options: ChildOptions = {}): Child {
  const { folder: cwd, needsTerminal, outlastsTerminal } = options;
  const shield = outlastsTerminal && platform !== 'win32' ? "trap '' HUP INT QUIT; exec env " : '';
  const grouped = platform !== 'win32' && !needsTerminal;
  const child = grouped
    ? spawn('/bin/sh', ['-c', WATCHED, 'sh', command], { cwd, detached: true, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] })
    : spawn(shield + command, { cwd, shell: true });
  const { stdin, stdout, stderr } = child;
  const within = (ms: number, work: Promise<unknown>) =>
    new Promise<void>((resolve) => {
      const cancel = clock.after(ms, resolve);
      void work.finally(cancel).then(() => resolve());
    });
  // Writing to a child that has ended fails, and its ending says more.
  stdin.on('error', () => {});

  const drained = Promise.allSettled([once(stdout, 'close'), once(stderr, 'close')]);
  const exited = once(child, 'exit').then(
    ([code, signal]) => ({
      code: code as number | null,
      how: signal ? `was ended by ${signal}` : `exited with code ${code}`,
    }),
    (error: unknown) => ({ code: null, how: `could not be started (${causeOf(error)})` }),
  );
  const ended = exited.then((exit) => within(GRACE_MS.output, drained).then(() => exit));

  async function signal(name: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    try {
      if (grouped && child.pid) process.kill(-child.pid, name);
      // Windows has no signal that a program can catch.
      else if (platform === 'win32') await once(spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']), 'exit');
      else child.kill(name);
    } catch {
      // It is gone already.
    }
  }

  async function stop(patient = true): Promise<boolean> {
    stdin.end();
    if (patient) await within(GRACE_MS.input, exited);
    const isRunning = child.pid !== undefined && child.exitCode === null && child.signalCode === null;
    await signal('SIGTERM');
    // The shell may end before the program that it started. The output closes only when both have.
    await within(patient && isRunning ? GRACE_MS.signal : GRACE_MS.hurriedSignal, drained);
    await signal('SIGKILL');
    await ended;
    for (const pipe of child.stdio) pipe?.destroy();
    return isRunning;
  }
  return { stdin, stdout, stderr, ended, stop };
}
