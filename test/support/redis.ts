import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from './free-port.js';

export const REDIS_PASSWORD = 'halibut/fish';

/** A real Redis on a free loopback port, which keeps nothing, and can be stopped and started again. */
export async function startRedis(...settings: string[]) {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', REDIS_PASSWORD];
  let running: { signal(name: NodeJS.Signals): void; readonly closed: Promise<unknown> } | undefined;

  async function start(): Promise<void> {
    const child = spawn('redis-server', [...args, ...settings], {
      cwd: tmpdir(),
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const closed = once(child, 'close');
    running = { closed, signal: (name) => child.kill(name) };
    await new Promise<void>((resolve, reject) => {
      child.stdout.on('data', (text) => String(text).includes('Ready to accept') && resolve());
      const fail = () => reject(new Error('redis-server did not start. Run .ci/programs to install it.'));
      closed.then(fail, fail);
    });
  }

  async function stop(): Promise<void> {
    running?.signal('SIGKILL');
    await running?.closed;
  }

  await start();
  const url = `redis://:${encodeURIComponent(REDIS_PASSWORD)}@127.0.0.1:${port}`;
  return { url, port, start, stop, signal: (name: NodeJS.Signals) => running?.signal(name) };
}
