import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { STATUS_OK } from './sequences.js';

/** Notices when a player has been away too long, though their terminal goes on answering the app's status queries. */
export class IdleWatch {
  private activeAt: number;
  /** How much of a status report the latest bytes match. One may be split between packets. */
  private matched = 0;
  private cancel: Cancel;

  constructor(
    private readonly limitMs: number,
    private readonly clock: Clock,
    private readonly onIdle: () => void,
  ) {
    this.activeAt = clock.now();
    this.cancel = clock.after(limitMs, () => this.check());
  }

  hear(bytes: Uint8Array): void {
    let active = false;
    for (const byte of bytes) {
      if (byte !== STATUS_OK.charCodeAt(this.matched)) {
        active = true;
        this.matched = 0;
      }
      if (byte === STATUS_OK.charCodeAt(this.matched)) this.matched = (this.matched + 1) % STATUS_OK.length;
    }
    if (active) this.noteActivity();
  }

  noteActivity(): void {
    this.activeAt = this.clock.now();
  }

  stop(): void {
    this.cancel();
  }

  private check(): void {
    const leftMs = this.activeAt + this.limitMs - this.clock.now();
    if (leftMs <= 0) this.onIdle();
    else this.cancel = this.clock.after(leftMs, () => this.check());
  }
}
