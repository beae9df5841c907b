import type { Cancel } from '../../../kit/rules/clock.js';
import type { Port, PortListener, Size } from '../../../kit/terminal/port.js';
import { perSecond, TokenBucket } from '../../lobby/token-bucket.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import { KeyQueue } from './key-queue.js';
import { RESCUE } from './sequences.js';
import type { VisitChannel } from './visit-channel.js';

const USUAL_SIZE: Size = { columns: 80, rows: 24 };
// A resize costs the app a new layout and a whole frame, and the client a few bytes.
const RESIZE_GAP_MS = 100;
// Of input that the app has yet to get round to.
const MAX_WAITING_BYTES = 65_536;

export interface TerminalOwner {
  /** Keys typed before the port was opened. */
  typeAhead(): Buffer;
  stop(ending: VisitEnding): void;
  fail(error: unknown): void;
}

/** The terminal at the far end of a channel. */
export class RemoteTerminal implements Port {
  size: Size;
  private nextSize: Size;
  private listener: PortListener | null = null;
  private overflowed = false;
  private resizeWaits = false;
  private cancelResizeGap: Cancel | null = null;
  private readonly bucket: TokenBucket;
  private readonly keys: KeyQueue;

  constructor(
    private readonly channel: VisitChannel,
    window: Size,
    private readonly context: ConnectionContext,
    private readonly owner: TerminalOwner,
  ) {
    this.size = this.nextSize = this.fit(window);
    this.bucket = new TokenBucket(perSecond(context.limits.inputRate), context.clock);
    this.keys = new KeyQueue(context.share, context.clock, (key) => this.tell((listener) => listener.data(key)));
  }

  get busy(): boolean {
    return this.channel.isBusy();
  }

  get isOpen(): boolean {
    return this.listener !== null;
  }

  write(output: string | Buffer): void {
    this.overflowed ||= this.channel.backlog > this.context.limits.backlog;
    if (this.overflowed) this.owner.stop('stalled');
    else this.channel.write('stdout', typeof output === 'string' ? Buffer.from(output) : output);
  }

  open(listener: PortListener): () => void {
    this.listener = listener;
    // Not at once: the caller has yet to be given the means to close the port.
    queueMicrotask(() => {
      if (this.listener === listener) this.deliver(this.owner.typeAhead());
    });
    return () => {
      if (this.listener === listener) this.listener = null;
    };
  }

  deliver(bytes: Buffer): void {
    if (bytes.length === 0) return;
    if (this.bucket.spend(bytes.length) === 0 && this.keys.length < MAX_WAITING_BYTES) this.keys.add(bytes);
    else this.fault(() => this.owner.stop('flood'));
  }

  resize(window: Size): void {
    this.nextSize = this.fit(window);
    if (!this.cancelResizeGap) this.applySize();
  }

  drain(): void {
    if (!this.busy) this.tell((listener) => listener.drain());
  }

  /** The app is done. If it left the port open, or its last output was lost, the terminal has not been restored. */
  release(): void {
    if (this.isOpen || this.overflowed) this.channel.write('stdout', Buffer.from(RESCUE));
    this.listener = null;
    this.keys.clear();
    this.cancelResizeGap?.();
  }

  private applySize(): void {
    this.cancelResizeGap = null;
    if (this.nextSize.columns === this.size.columns && this.nextSize.rows === this.size.rows) return;
    this.size = this.nextSize;
    const { clock, share } = this.context;
    this.cancelResizeGap = clock.after(RESIZE_GAP_MS, () => this.applySize());
    if (this.resizeWaits) return;
    this.resizeWaits = true;
    share.soon(() => {
      this.resizeWaits = false;
      this.tell((listener) => listener.resize());
    });
  }

  private fit({ columns, rows }: Size): Size {
    const { limits } = this.context;
    return {
      columns: Math.min(columns || USUAL_SIZE.columns, limits.columns),
      rows: Math.min(rows || USUAL_SIZE.rows, limits.rows),
    };
  }

  private tell(news: (listener: PortListener) => void): void {
    try {
      if (this.listener) news(this.listener);
    } catch (error) {
      this.fault(() => this.owner.fail(error));
    }
  }

  /** The keys that wait are dropped, so that the app can hear its terminal answer as it leaves. */
  private fault(end: () => void): void {
    this.keys.clear();
    end();
  }
}
