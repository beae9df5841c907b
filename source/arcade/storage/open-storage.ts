import { Worker } from 'node:worker_threads';
import type { Clock } from '../../kit/rules/clock.js';
import { messageOf } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { Backend, Fault, FromWorker, Reply, Request, ToWorker } from './protocol.js';
import type { Storage } from './storage.js';
import { storageOver } from './storage-over.js';
import { WaitingFiles } from './waiting-files.js';

/** With no answer between them. After that many, starting the worker again would only burn time. */
const MAX_CRASHES = 3;

export interface StorageOptions {
  /** A folder for SQLite, a `postgres://` URL, or `IN_MEMORY`. */
  readonly location: string;
  /** A module that calls `serveStorage`. */
  readonly workerUrl: URL | string;
  readonly clock: Clock;
  /** Where writes wait during an outage, so that they outlast the process. */
  readonly waitingFolder?: string;
  /** Called each time that a thread is about to start. */
  beforeStart?(): void;
}

/** A storage whose work is done on a thread of its own, which starts with the first call. */
export function openStorage(options: StorageOptions): Storage {
  const { clock, waitingFolder } = options;
  return storageOver(new WorkerLink(options), clock, waitingFolder ? new WaitingFiles(waitingFolder) : undefined);
}

class WorkerLink implements Backend {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private tickets = 0;
  private crashes = 0;

  constructor(private readonly options: StorageOptions) {}

  send(request: Request): Promise<Reply> {
    return new Promise((resolve) => {
      const ticket = this.tickets++;
      try {
        this.worker ??= this.start();
        this.waiting.set(ticket, resolve);
        this.worker.ref();
        this.worker.postMessage({ ticket, request } satisfies ToWorker);
      } catch (thrown) {
        if (this.worker) this.settle(ticket, { fault: { kind: 'refused', cause: printable(messageOf(thrown), 200) } });
        else resolve({ fault: this.crash(messageOf(thrown)) });
      }
    });
  }

  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    const exited = new Promise((resolve) => worker.once('exit', resolve));
    // Not by `terminate`, which could stop it inside SQLite. One that is stuck must not keep the process alive.
    worker.postMessage('close' satisfies ToWorker);
    for (const ticket of this.waiting.keys()) this.settle(ticket, { fault: { kind: 'away', cause: 'it is closed' } });
    await exited;
  }

  private start(): Worker {
    const { workerUrl, location, beforeStart } = this.options;
    beforeStart?.();
    // Node's own flags are not passed on: some, such as --input-type, would stop the thread from starting.
    const worker = new Worker(workerUrl, { workerData: location, execArgv: [] });
    let lastWords = 'it exited';
    worker.on('message', ({ ticket, reply }: FromWorker) => {
      this.crashes = 0;
      this.settle(ticket, reply);
    });
    worker.on('error', (error) => {
      lastWords = messageOf(error);
    });
    worker.on('exit', () => {
      this.worker = null;
      const fault = this.crash(lastWords);
      for (const ticket of this.waiting.keys()) this.settle(ticket, { fault });
    });
    return worker;
  }

  private settle(ticket: number, reply: Reply): void {
    this.waiting.get(ticket)?.(reply);
    this.waiting.delete(ticket);
    if (this.waiting.size === 0) this.worker?.unref();
  }

  private crash(why: string): Fault {
    const cause = `the storage thread stopped (${printable(why, 200)})`;
    return { kind: ++this.crashes < MAX_CRASHES ? 'away' : 'lasting', cause };
  }
}
