import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Clock } from '../../../kit/rules/clock.js';
import { causeOf } from '../../../kit/rules/system-error.js';
import type { Child } from '../../bots/bot-link.js';

/** For a child to finish once its input is closed, and for its last output to arrive once it has ended. */
const GRACE_MS = { input: 1000, output: 200 };

/**
 * Runs "$1" beside a watchman, which ends the whole process group when descriptor 3 closes. We hold its other end, so
 * that happens however we end, even by `kill -9`.
 */
const WATCHED = '{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

/**
 * Starts a shell command. It has a process group of its own, so that all it starts can be ended with it; but one that
 * may have to ask for a passphrase, as `ssh` may, shares ours and our terminal.
 */
export function startChild(command: string, clock: Clock, platform: string, needsTerminal = false): Child {
  const grouped = platform !== 'win32' && !needsTerminal;
  const child = grouped
    ? spawn('/bin/sh', ['-c', WATCHED, 'sh', command], { detached: true, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] })
    : spawn(command, { shell: true });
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

  async function stop(): Promise<void> {
    stdin.end();
    await within(GRACE_MS.input, exited);
    try {
      if (grouped && child.pid) process.kill(-child.pid, 'SIGKILL');
      else if (platform === 'win32') await once(spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']), 'exit');
      else child.kill('SIGKILL');
    } catch {
      // It is gone already.
    }
    await ended;
  }
  return { stdin, stdout, stderr, ended, stop };
}
