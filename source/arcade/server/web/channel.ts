import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { PageNote, Sound } from '../../../kit/terminal/page-notes.js';
import { ASK } from '../../../kit/terminal/sequences.js';
import type { ConnectionContext } from '../connection-context.js';
import type { Stream, VisitChannel } from '../visit/visit-channel.js';
import type { ToPage } from './protocol.js';

/** The most input that a page may send before the app has taken any. */
const INPUT_WINDOW_BYTES = 32_768;

/** A visit's output over a WebSocket, whose own socket holds whatever is unsent. */
export class WebChannel implements VisitChannel {
  onDrain = () => {};
  /** Hears that an app which was stopped has sent its last query, and waits for the answer. */
  onLastQuery = () => {};
  private inputHeld = 0;
  private isLeaving = false;
  /** They go with the next frame, which saves a packet and keeps them in step with the picture. */
  private readonly sounds = new Set<Sound>();

  constructor(
    private readonly webSocket: WebSocket,
    private readonly socket: Duplex,
    private readonly context: Pick<ConnectionContext, 'stats' | 'limits'>,
  ) {
    socket.on('drain', () => this.onDrain()).once('close', () => this.onDrain());
  }

  get backlog(): number {
    return this.isOpen ? this.socket.writableLength : 0;
  }

  isBusy(): boolean {
    return this.isOpen && this.socket.writableNeedDrain;
  }

  write(_stream: Stream, bytes: Buffer): void {
    if (this.isLeaving && bytes.toString('latin1').endsWith(ASK.attributes)) queueMicrotask(this.onLastQuery);
    if (!this.isOpen || bytes.length === 0) return;
    this.context.stats.bytesSent += bytes.length;
    this.socket.cork();
    if (this.sounds.size > 0) {
      this.say({ type: 'sounds', sounds: [...this.sounds] });
      this.sounds.clear();
    }
    this.webSocket.send(bytes);
    this.socket.uncork();
  }

  readonly tellPage = (note: PageNote): void => {
    if (this.isLeaving) return;
    if (note.type !== 'sounds') this.say(note);
    else if (!this.isBusy()) for (const sound of note.sounds) this.sounds.add(sound);
  };

  say(message: ToPage): void {
    if (this.isOpen && this.backlog <= this.context.limits.backlog) this.webSocket.send(JSON.stringify(message));
  }

  /** The app is about to close its screens, but the page must remember which one to come back to. */
  keepPageAsItIs(): void {
    this.isLeaving = true;
  }

  /** Counts input in. False if too much is waiting. */
  admit(bytes: number): boolean {
    this.inputHeld += bytes;
    return this.inputHeld <= INPUT_WINDOW_BYTES;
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
