import type { Request } from './protocol.js';
import type { PlayerId } from './storage.js';

export const MAX_WAITING_WRITES = 10_000;
export const MAX_WAITING_BYTES = 64 * 1024 * 1024;

export interface Write {
  readonly player: PlayerId;
  readonly request: Omit<Request, 'now'>;
  /** For a save, its game: the player's next save of that game makes this one needless. */
  readonly slot: string | null;
  readonly bytes: number;
  /** Answers the caller, with undefined for "not written". Only the first answer counts. */
  answer(value: unknown): void;
}

/** Writes that the database has not yet acknowledged. Each player's go in order, and no player waits for another. */
export class WriteQueue {
  private readonly writes: Write[] = [];
  private readonly sent = new Map<PlayerId, Write>();
  private bytes = 0;

  constructor(private readonly onRemove: (write: Write) => void) {}

  get requests(): Write['request'][] {
    return this.writes.map(({ request }) => request);
  }

  get length(): number {
    return this.writes.length;
  }

  get inFlight(): number {
    return this.sent.size;
  }

  /** Returns what had to go to stay within bounds: the oldest saves first, and a result only if none is left. */
  add(write: Write): Write[] {
    if (write.slot !== null) this.supersede(write);
    this.writes.push(write);
    this.bytes += write.bytes;
    const dropped: Write[] = [];
    while (this.writes.length > MAX_WAITING_WRITES || this.bytes > MAX_WAITING_BYTES) {
      const victim = this.writes.find((waiting) => waiting.slot !== null && !this.isSent(waiting)) ?? write;
      this.remove(victim);
      dropped.push(victim);
      if (victim === write) break;
    }
    return dropped;
  }

  /** The next write to send. It keeps its place until it is removed. */
  take(): Write | undefined {
    const write = this.writes.find(({ player }) => !this.sent.has(player));
    if (write) this.sent.set(write.player, write);
    return write;
  }

  putBack(write: Write): void {
    if (this.isSent(write)) this.sent.delete(write.player);
  }

  remove(write: Write): void {
    this.putBack(write);
    const index = this.writes.indexOf(write);
    if (index < 0) return;
    this.writes.splice(index, 1);
    this.bytes -= write.bytes;
    this.onRemove(write);
  }

  /** Tells every caller "not written", without giving up on the writes. */
  releaseCallers(): void {
    for (const write of this.writes) write.answer(undefined);
  }

  private supersede({ player, slot }: Write): void {
    const older = this.writes.find((write) => write.player === player && write.slot === slot && !this.isSent(write));
    if (!older) return;
    this.remove(older);
    older.answer(undefined);
  }

  private isSent(write: Write): boolean {
    return this.sent.get(write.player) === write;
  }
}
