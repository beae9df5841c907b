import { parentPort, workerData } from 'node:worker_threads';
import type { Game } from '../core/game.js';
import { Clerk } from './clerk.js';
import type { FromWorker, ToWorker } from './protocol.js';

/** All that the module behind `openStorage`'s `workerUrl` has to call. */
export function serveStorage(games: readonly Game[]): void {
  const port = parentPort;
  if (!port) throw new Error('serveStorage runs in the worker that openStorage starts');
  const clerk = new Clerk(String(workerData), games);
  port.on('message', async (message: ToWorker) => {
    if (message === 'close') {
      await clerk.close();
      port.close();
    } else {
      port.postMessage({ ticket: message.ticket, reply: await clerk.send(message.request) } satisfies FromWorker);
    }
  });
}
