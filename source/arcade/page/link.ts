import type { PageNote } from '../../kit/terminal/page-notes.js';
import {
  type Farewell,
  type FromPage,
  type Hello,
  LARGEST_MESSAGE_BYTES,
  SOCKET_PATH,
  type ToPage,
} from '../server/web/protocol.js';

/** After a whole spell of silence the server is asked for a word, and after another it is taken for lost. */
const SPELL_MS = 4000;
const PASTE_END = '\x1b[201~';
const RETRY_MS = { first: 250, longest: 8000 };
/** A visit that lasted this long was no failed try. */
const STEADY_MS = 10_000;
const LOST: Farewell = { type: 'farewell', next: 'retry', sentence: 'The connection was lost.' };

export interface LinkListener {
  hello(): Hello;
  /** Before the first output of a visit. */
  started(): void;
  output(bytes: Uint8Array): void;
  note(note: PageNote): void;
  ended(farewell: Farewell): void;
}

/** The page's socket, which it opens again when it is lost. */
export class Link {
  private socket: WebSocket | null = null;
  private startedAt: number | null = null;
  private heard: 'lately' | 'not lately' | 'asked' = 'lately';
  private retryMs = RETRY_MS.first;
  private retry: number | undefined;

  constructor(private readonly listener: LinkListener) {
    setInterval(() => this.listen(), SPELL_MS);
    addEventListener('online', () => this.retry !== undefined && this.open());
  }

  get isUp(): boolean {
    return this.startedAt !== null;
  }

  open(): void {
    this.close();
    const url = new URL(SOCKET_PATH, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    this.socket = socket;
    this.heard = 'lately';
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.say(this.listener.hello());
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => this.hear(data);
    socket.onclose = () => this.end(LOST);
  }

  /** Only a paste is ever longer than a message, and the rest of it is dropped. */
  type(text: string): void {
    const bytes = new TextEncoder().encode(text);
    if (!this.isUp || bytes.length === 0) return;
    this.socket?.send(bytes.subarray(0, LARGEST_MESSAGE_BYTES));
    if (bytes.length > LARGEST_MESSAGE_BYTES && text.endsWith(PASTE_END)) this.type(PASTE_END);
  }

  say(message: FromPage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private hear(data: string | ArrayBuffer): void {
    this.heard = 'lately';
    const message: ToPage | null = typeof data === 'string' ? JSON.parse(data) : null;
    if (message?.type === 'farewell') this.end(message);
    else if (message?.type !== 'pong') {
      if (!this.isUp) this.listener.started();
      this.startedAt ??= performance.now();
      if (message) this.listener.note(message);
      else this.listener.output(new Uint8Array(data as ArrayBuffer));
    }
  }

  private listen(): void {
    if (!this.socket) return;
    if (this.heard === 'asked') this.end(LOST);
    else if (this.heard === 'not lately') this.say({ type: 'ping' });
    this.heard = this.heard === 'lately' ? 'not lately' : 'asked';
  }

  private end(farewell: Farewell): void {
    if (this.startedAt !== null && performance.now() - this.startedAt > STEADY_MS) this.retryMs = RETRY_MS.first;
    this.close();
    this.listener.ended(farewell);
    if (farewell.next !== 'retry') return;
    // Spread out, as a server that restarts loses everyone at once.
    this.retry = setTimeout(() => this.open(), this.retryMs * (1 + Math.random()));
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest / 2);
  }

  private close(): void {
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = this.startedAt = null;
    this.retry = undefined;
  }
}
