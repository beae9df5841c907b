import { writeSync } from 'node:fs';
import type { ReadStream, WriteStream } from 'node:tty';
import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { Port, PortListener, Size } from '../../../kit/terminal/port.js';

/** How soon to try again when the terminal has taken all it can. */
const RETRY_MS = 8;

type Output = WriteStream & { readonly fd: number; readonly _handle?: { setBlocking?(blocking: boolean): void } };

/**
 * This process's terminal. Node's writes to a TTY block, which would stop the game's clock and its signals whenever
 * the terminal fell behind. So the descriptor is made non-blocking, and what it will not take yet waits here.
 */
export class TtyPort implements Port {
  private waiting: Buffer | null = null;
  private listener: PortListener | null = null;
  private cancelRetry: Cancel | null = null;

  constructor(
    private readonly input: ReadStream,
    private readonly output: Output,
    private readonly clock: Clock,
    /** Windows has no such descriptors, and needs Node to translate for its console. */
    private readonly direct: boolean,
    private readonly onGone: () => void,
  ) {}

  get size(): Size {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  get busy(): boolean {
    return this.waiting !== null;
  }

  write(output: string | Buffer): void {
    const bytes = typeof output === 'string' ? Buffer.from(output) : output;
    if (!this.direct) this.output.write(bytes);
    else if (this.waiting) this.waiting = Buffer.concat([this.waiting, bytes]);
    else this.send(bytes);
  }

  open(listener: PortListener): () => void {
    const { input, output } = this;
    this.listener = listener;
    input.on('error', this.onGone).on('end', this.onGone).on('data', listener.data).setRawMode(true).resume();
    output.on('resize', listener.resize);
    if (this.direct) output._handle?.setBlocking?.(false);
    return () => {
      this.listener = null;
      this.cancelRetry?.();
      if (this.direct) output._handle?.setBlocking?.(true);
      if (this.waiting) this.send(this.waiting);
      output.off('resize', listener.resize);
      input.off('data', listener.data).off('end', this.onGone).setRawMode(false).pause();
      input.off('error', this.onGone);
    };
  }

  private send(bytes: Buffer): void {
    let sent = 0;
    try {
      sent = writeSync(this.output.fd, bytes);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') {
        sent = bytes.length;
        this.onGone();
      }
    }
    this.waiting = sent < bytes.length ? bytes.subarray(sent) : null;
    if (this.waiting && this.listener) this.cancelRetry = this.clock.after(RETRY_MS, this.retry);
  }

  private readonly retry = (): void => {
    if (this.waiting) this.send(this.waiting);
    if (!this.waiting) this.listener?.drain();
  };
}
