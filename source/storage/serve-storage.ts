import { parentPort, workerData } from 'node:worker_threads';
import type { Game } from '../core/game.js';
import type { FromWorker, ToWorker } from './protocol.js';
import { QueryRunner } from './query-runner.js';

/** All that the module behind `openStorage`'s `workerUrl` has to call. */
export function serveStorage(games: readonly Game[]): void {
  const port = parentPort;
  if (!port) throw new Error('serveStorage runs in the worker that openStorage starts');
  const runner = new QueryRunner(String(workerData), games);
  port.on('message', async (message: ToWorker) => {
    if (message === 'close') {
      await runner.close();
      port.close();
    } else {
      port.postMessage({ ticket: message.ticket, reply: await runner.send(message.request) } satisfies FromWorker);
    }
  });
}
