import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { MAX_CLIENT_LINE } from '../../protocol/to-server.js';
import type { Stats } from '../monitor/stats.js';
import type { Stream, VisitChannel } from '../visit/visit-channel.js';

/** A page sends a line in each message. This is also the most that it may send before its visit has taken any. */
export const MAX_MESSAGE_BYTES = 2 * MAX_CLIENT_LINE;

/** A visit's output over a WebSocket, whose own socket holds whatever is unsent. */
export class WebChannel implements VisitChannel {
  onDrain = () => {};
  private inputHeld = 0;

  constructor(
    private readonly webSocket: WebSocket,
    private readonly socket: Duplex,
    private readonly stats: Stats,
  ) {
    socket.on('drain', () => this.onDrain()).once('close', () => this.onDrain());
  }

  get backlog(): number {
    return this.isOpen ? this.socket.writableLength : 0;
  }

  isBusy(): boolean {
    return this.isOpen && this.socket.writableNeedDrain;
  }

  /** What is said on standard error is for a terminal. A page has it in its farewell. */
  write(stream: Stream, bytes: Buffer): void {
    if (!this.isOpen || stream !== 'stdout' || bytes.length === 0) return;
    this.stats.bytesSent += bytes.length;
    this.webSocket.send(bytes, { binary: false });
  }

  /** Counts input in. False if too much is waiting. */
  admit(bytes: number): boolean {
    this.inputHeld += bytes;
    return this.inputHeld <= MAX_MESSAGE_BYTES;
  }

  release(bytes: number): void {
    this.inputHeld -= bytes;
  }

  /** A page has no use for an exit code, and its connection closes when the visit returns. */
  finish(): void {}

  private get isOpen(): boolean {
    return this.webSocket.readyState === this.webSocket.OPEN && !this.socket.destroyed;
  }
}
