import { parentPort, workerData } from 'node:worker_threads';
import type { Rules } from '../../kit/rules/rules.js';
import type { Env } from './location.js';
import type { FromWorker, ToWorker } from './protocol.js';
import { QueryRunner } from './query-runner.js';

/** All that the module behind `openStorage`'s `workerUrl` has to call. */
export function serveStorage(games: readonly Rules[], env: Env = {}): void {
  const port = parentPort;
  if (!port) throw new Error('serveStorage runs in the worker that openStorage starts');
  const runner = new QueryRunner(String(workerData), games, env);
  port.on('message', async function hear(message: ToWorker) {
    if (message === 'close') {
      await runner.close();
      // With nothing left to listen for, the thread ends. Deno's port has no `close`.
      port.off('message', hear);
    } else {
      port.postMessage({ ticket: message.ticket, reply: await runner.send(message.request) } satisfies FromWorker);
    }
  });
}
