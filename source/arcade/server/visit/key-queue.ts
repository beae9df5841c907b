import type { Clock } from '../../../kit/rules/clock.js';
import { SLICE_MS } from '../../../kit/rules/work.js';
import type { ThreadShare } from '../load/thread-share.js';

// About one key. An escape sequence stays whole, as a pause inside it would turn it into Esc.
const KEY = /^(?:\x1b\[[0-?]{0,64}[^\x1b]?|\x1b[^\x1b]{0,2}|[^\x1b][\x80-\xbf]{0,3})/;

/** Hands a terminal's input to the app: at once, unless it comes faster than its share of the thread can answer. */
export class KeyQueue {
  /** A byte to a character. */
  private held = '';
  private waiting = false;

  constructor(
    private readonly share: ThreadShare,
    private readonly clock: Clock,
    private readonly deliver: (bytes: Buffer) => void,
  ) {}

  get length(): number {
    return this.held.length;
  }

  add(bytes: Buffer): void {
    this.held += bytes.toString('latin1');
    if (!this.waiting && !this.share.isOverdrawn) this.share.charge(this.work());
    this.comeBack();
  }

  clear(): void {
    this.held = '';
  }

  private comeBack(): void {
    if (this.waiting || this.held === '') return;
    this.waiting = true;
    this.share.soon(() => {
      this.waiting = false;
      this.work();
      this.comeBack();
    });
  }

  /** Answers with the milliseconds that it took. */
  private work(): number {
    const startedAt = this.clock.now();
    while (this.held !== '' && this.clock.now() - startedAt < SLICE_MS) {
      const key = KEY.exec(this.held)?.[0] ?? this.held;
      this.held = this.held.slice(key.length);
      this.deliver(Buffer.from(key, 'latin1'));
    }
    return this.clock.now() - startedAt;
  }
}
