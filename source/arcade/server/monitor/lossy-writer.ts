import type { Clock } from '../../../kit/rules/clock.js';
import { causeOf, codeOf } from '../../../kit/rules/system-error.js';
import { within } from '../within.js';

/** What waits for a reader that has stalled: a few thousand lines. */
export const MAX_WAITING_BYTES = 262_144;
const RETRY_MS = 50;
const LAST_CHANCE_MS = 1000;

/** Writes what it can, and answers with how many bytes. Rejects with EAGAIN if there is no room just now. */
export type WriteSome = (bytes: Buffer) => Promise<number>;

export interface LossListener {
  /** The line that stands in the output where others are missing. */
  gap(lines: number): string;
  /** Lines have begun to be lost. */
  losing(cause: string): void;
}

interface Entry {
  bytes: Buffer;
  readonly lines: number;
  /** A gap's lines have been counted as lost already. */
  readonly isGap: boolean;
  begun: boolean;
}

/** Writes lines in the background. What a stalled or broken output cannot take is dropped whole, and counted. */
export class LossyWriter {
  /** Lines, ever. */
  lost = 0;
  private unmarked = 0;
  private isLosing = false;
  private waiting: Entry[] = [];
  private waitingBytes = 0;
  private pumping: Promise<void> | null = null;

  constructor(
    private readonly writeSome: WriteSome,
    private readonly clock: Clock,
    private readonly listener: LossListener,
  ) {}

  /** Takes whole lines. */
  write(text: string): void {
    const lines = text.split('\n').length - 1;
    if (this.waitingBytes >= MAX_WAITING_BYTES) {
      this.lose({ lines, isGap: false }, 'nothing is reading it');
      return;
    }
    this.markGap();
    this.add(text, lines, false);
    this.pumping ??= this.pump();
  }

  /** Gives what waits a moment to leave. */
  async finish(): Promise<void> {
    await within(LAST_CHANCE_MS, this.clock, () => this.pumping).catch(() => {});
  }

  private add(text: string, lines: number, isGap: boolean): void {
    const bytes = Buffer.from(text);
    this.waiting.push({ bytes, lines, isGap, begun: false });
    this.waitingBytes += bytes.length;
  }

  private markGap(): void {
    if (this.unmarked > 0) this.add(this.listener.gap(this.unmarked), this.unmarked, true);
    this.unmarked = 0;
  }

  private async pump(): Promise<void> {
    while (this.waiting.length > 0) {
      try {
        this.advance(await this.writeSome(Buffer.concat(this.waiting.map(({ bytes }) => bytes))));
      } catch (error) {
        if (codeOf(error) !== 'EAGAIN') return this.giveUp(causeOf(error));
        await this.untilWorthRetrying();
      }
    }
    this.pumping = null;
    this.isLosing = false;
  }

  private untilWorthRetrying(): Promise<void> {
    return new Promise((resolve) => this.clock.after(RETRY_MS, resolve));
  }

  private advance(written: number): void {
    this.waitingBytes -= written;
    for (let left = written, [next] = this.waiting; next && left > 0; [next] = this.waiting) {
      const { length } = next.bytes;
      if (length <= left) this.waiting.shift();
      else Object.assign(next, { bytes: next.bytes.subarray(left), begun: true });
      left -= length;
    }
    if (this.waiting.length === 0) this.markGap();
  }

  /** The next line tries again. One that is half written is kept, so that a disk with room again has whole lines. */
  private giveUp(cause: string): void {
    const dropped = this.waiting.filter(({ begun }) => !begun);
    this.waiting = this.waiting.filter(({ begun }) => begun);
    this.waitingBytes = this.waiting[0]?.bytes.length ?? 0;
    this.pumping = null;
    for (const entry of dropped) this.lose(entry, cause);
  }

  private lose({ lines, isGap }: Pick<Entry, 'lines' | 'isGap'>, cause: string): void {
    this.unmarked += lines;
    if (!isGap) this.lost += lines;
    if (this.isLosing) return;
    this.isLosing = true;
    this.listener.losing(cause);
  }
}
