import type { Cancel, Clock } from '../../kit/rules/clock.js';
import { type Call, policyOf } from './calls.js';
import type { Backend, Fault, Reply, Request } from './protocol.js';
import type { Health, PlayerId, StorageEvent } from './storage.js';
import { type Write, WriteQueue } from './write-queue.js';

export const RETRY_MS = 2000;
export const CLOSE_MS = 5000;
/** Fewer than PostgreSQL's pool has connections, so that a backlog leaves some for reads. */
const WRITES_AT_ONCE = 4;

export type Waiting = Write['request'];

/** Where waiting writes outlast the process. */
export interface Journal {
  /** Hands over what earlier runs left, oldest first. Answers with the names of any that it could not read. */
  restore(accept: (request: Waiting) => void): readonly string[];
  /** Answers whether it is safe now. */
  keep(request: Waiting): boolean;
  forget(request: Waiting): void;
}

/** Carries calls to a backend, and holds on to writes while it is in trouble. A failed call answers undefined. */
export class StorageClient {
  private readonly queue = new WriteQueue(({ request }) => this.journal?.forget(request));
  private readonly lastWrites = new Map<PlayerId, Promise<unknown>>();
  private readonly listeners = new Set<(event: StorageEvent) => void>();
  private trouble: Fault | null = null;
  private lastRefusal: string | null = null;
  private cancelRetry: Cancel | null = null;
  private lost = 0;
  private closing: Promise<number> | null = null;
  private onSettled: (() => void) | null = null;
  private closed = false;

  constructor(
    private readonly backend: Backend,
    private readonly clock: Clock,
    private readonly journal?: Journal,
  ) {
    const [unreadable] = journal?.restore((request) => void this.enqueue(request)) ?? [];
    // Later, so that whoever opened the storage has had time to listen.
    if (unreadable) queueMicrotask(() => this.refuse(`A waiting write could not be read, and was left: ${unreadable}`));
  }

  /** Tries once, after the player's earlier writes, and not at all while the database is known to be away. */
  async ask(player: PlayerId | undefined, call: Call, args: readonly unknown[]): Promise<unknown> {
    if (player !== undefined) await this.lastWrites.get(player);
    if (this.closed || (this.trouble && this.trouble.kind !== 'unwritable')) return undefined;
    const reply = await this.send({ call, args, at: this.clock.date() });
    if ('answer' in reply) return reply.answer;
    if (reply.fault.kind === 'refused') this.refuse(`The database could not answer: ${reply.fault.cause}.`);
    return undefined;
  }

  /** Tries until it works, but answers at the first failure. Every write is therefore safe to repeat. */
  write(call: Call, args: readonly unknown[]): Promise<unknown> {
    if (!this.closed && this.trouble?.kind !== 'lasting') return this.enqueue({ call, args, at: this.clock.date() });
    this.lost++;
    return Promise.resolve(undefined);
  }

  subscribe(listener: (event: StorageEvent) => void): Cancel {
    this.listeners.add(listener);
    if (this.trouble) listener({ type: 'trouble', message: sentence(this.trouble) });
    return () => void this.listeners.delete(listener);
  }

  async health(): Promise<Health> {
    await this.ask(undefined, 'ping', []);
    return { trouble: this.trouble && sentence(this.trouble), waitingWrites: this.queue.length };
  }

  close(): Promise<number> {
    this.closing ??= this.finish();
    return this.closing;
  }

  private enqueue(request: Waiting): Promise<unknown> {
    const policy = policyOf(request.call);
    if (policy.kind !== 'write') throw new Error(`${request.call} is not a write`);
    const { player, slot = null, bytes = 0, readers = [] } = policy.order(...request.args);
    const answered = new Promise((answer) => {
      if (this.trouble) this.journal?.keep(request);
      const write = { player, slot, bytes, request, answer };
      for (const dropped of this.queue.add(write)) this.giveUp(dropped, 'too many writes are waiting');
      if (this.trouble) answer(undefined);
    });
    for (const reader of [player, ...readers]) this.holdReads(reader, answered);
    this.pump();
    return answered;
  }

  /** Puts every waiting write on disk, and answers how many could not be. */
  private keepWaiting(): number {
    return this.queue.requests.filter((request) => !this.journal?.keep(request)).length;
  }

  private holdReads(player: PlayerId, until: Promise<unknown>): void {
    const all = Promise.all([this.lastWrites.get(player), until]);
    this.lastWrites.set(player, all);
    void all.then(() => this.lastWrites.get(player) === all && this.lastWrites.delete(player));
  }

  private async finish(): Promise<number> {
    let cancelDeadline: Cancel | undefined;
    const deadline = new Promise<void>((resolve) => {
      cancelDeadline = this.clock.after(CLOSE_MS, resolve);
    });
    const settled = new Promise<void>((resolve) => {
      this.onSettled = resolve;
    });
    this.cancelRetry?.();
    if (this.trouble && this.queue.length > 0) void this.retry();
    else this.pump();
    await Promise.race([settled, deadline]);
    this.closed = true;
    this.keepWaiting();
    this.queue.releaseCallers();
    await Promise.race([this.backend.close(), deadline]);
    cancelDeadline?.();
    return this.keepWaiting() + this.lost;
  }

  private pump(): void {
    while (!this.trouble && !this.closed && this.queue.inFlight < WRITES_AT_ONCE) {
      const write = this.queue.take();
      if (!write) break;
      void this.deliver(write).then(() => this.pump());
    }
    if (this.queue.inFlight === 0) this.onSettled?.();
  }

  private async deliver(write: Write): Promise<void> {
    const reply = await this.send(write.request);
    if ('answer' in reply) {
      this.queue.remove(write);
      write.answer(reply.answer);
    } else if (reply.fault.kind === 'refused') {
      this.queue.remove(write);
      this.giveUp(write, reply.fault.cause);
    } else {
      this.queue.putBack(write);
    }
  }

  private async send(request: Omit<Request, 'now'>): Promise<Reply> {
    const reply = await this.backend.send({ ...request, now: this.clock.date() });
    if ('fault' in reply && !this.closed) this.suffer(reply.fault);
    return reply;
  }

  private suffer(fault: Fault): void {
    const before = this.trouble;
    if (fault.kind === 'refused' || before?.kind === 'lasting') return;
    this.trouble = fault;
    if (!before && fault.kind !== 'lasting') this.keepWaiting();
    this.queue.releaseCallers();
    this.cancelRetry?.();
    if (fault.kind !== 'lasting' && !this.onSettled) this.cancelRetry = this.clock.after(RETRY_MS, () => this.retry());
    if (!before || (fault.kind === 'lasting' && fault.cause !== before.cause)) {
      this.tell({ type: 'trouble', message: sentence(fault) });
    }
  }

  /** Only a write shows that a full disk has room again, so one is tried if there is one. */
  private async retry(): Promise<void> {
    if (this.trouble?.kind !== 'lasting') {
      const before = this.trouble;
      const write = this.queue.take();
      await (write ? this.deliver(write) : this.send({ call: 'ping', args: [], at: this.clock.date() }));
      // Any failure meanwhile has replaced the fault, and has set the next retry.
      if (before && this.trouble === before && !this.closed) {
        this.trouble = null;
        this.lastRefusal = null;
        this.tell({ type: 'recovered' });
      }
    }
    this.pump();
  }

  private giveUp(write: Write, cause: string): void {
    this.lost++;
    write.answer(undefined);
    this.refuse(`Not everything was saved: ${cause}.`);
  }

  private refuse(message: string): void {
    if (message !== this.lastRefusal) this.tell({ type: 'refused', message });
    this.lastRefusal = message;
  }

  private tell(event: StorageEvent): void {
    // Apart from the call that found it out, so that a listener cannot disturb the queue.
    for (const listener of this.listeners) queueMicrotask(() => listener(event));
  }
}

function sentence({ cause }: Fault): string {
  return `Scores, settings and unfinished games are not being saved: ${cause}.`;
}
