import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Cancel } from '../../../kit/rules/clock.js';
import { codeOf } from '../../../kit/rules/system-error.js';
import { perSecond, TokenBucket } from '../../lobby/token-bucket.js';
import type { Admitted } from '../admission.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import { RunningVisit } from '../visit/running-visit.js';
import { ATTRIBUTES } from '../visit/sequences.js';
import { WebChannel } from './channel.js';
import { hangUp } from './hang-up.js';
import type { WebLogin } from './login.js';
import { parseMessage } from './parse-message.js';
import type { Hello } from './protocol.js';

const ENV = { TERM: 'xterm-256color', TERM_PROGRAM: 'browser', COLORTERM: 'truecolor' };
const MAX_UNANSWERED = 3;
/** A key is a few bytes, and its frame as many again. */
const FRAMING = 2;

export interface WebServices {
  readonly login: WebLogin;
  /** The latest connection of each browser tab. */
  readonly tabs: Map<string, WebConnection>;
}

const quoted = (word: string) => (/^[\w.-]+$/.test(word) ? word : `"${word.replace(/["\\]/g, '\\$&')}"`);

/** One page, from the opening of its socket until that has closed and its one visit has returned. */
export class WebConnection implements Admitted {
  readonly over: Promise<void>;
  private readonly channel: WebChannel;
  private visiting: Promise<void> | null = null;
  private visit: RunningVisit | null = null;
  private ending: VisitEnding | null = null;
  private window = { columns: 0, rows: 0 };
  private unanswered = 0;
  private cancelTimer: Cancel;

  constructor(
    private readonly webSocket: WebSocket,
    socket: Duplex,
    private readonly context: ConnectionContext,
    private readonly services: WebServices,
  ) {
    const { clock, limits } = context;
    this.channel = new WebChannel(webSocket, socket, context);
    // A page has no shell that a late answer could reach, and one that is reconnecting should not be kept waiting.
    this.channel.onLastQuery = () => this.visit?.receive(Buffer.from(ATTRIBUTES));
    this.cancelTimer = clock.after(limits.handshakeSeconds * 1000, () => this.leave('slow'));
    const input = new TokenBucket(perSecond(limits.inputRate * FRAMING), clock);
    socket.on('data', ({ length }: Buffer) => {
      this.unanswered = 0;
      if (input.spend(length) === 0) return;
      this.leave('flood');
      webSocket.pause();
    });
    webSocket.on('message', (bytes: Buffer, isBinary) => (isBinary ? this.type(bytes) : this.hear(bytes.toString())));
    webSocket.on('ping', (bytes) => this.channel.isBusy() || webSocket.pong(bytes));
    webSocket.on('error', (error) => {
      context.log('client-error', { error: error.message });
      this.leave(codeOf(error) === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? 'flood' : 'garbled');
    });
    this.over = new Promise((resolve) => socket.once('close', resolve)).then(async () => {
      this.leave('gone');
      this.cancelTimer();
      context.noteEnd(this.ending ?? 'gone');
      await this.visiting;
    });
  }

  leave(ending: VisitEnding): void {
    if (this.ending) return;
    this.ending = ending;
    this.channel.keepPageAsItIs();
    if (this.visit) this.visit.stop(ending);
    else hangUp(this.webSocket, ending, this.context.clock);
  }

  private type(bytes: Buffer): void {
    if (this.channel.admit(bytes.length) && this.visit) this.visit.receive(bytes);
    else this.leave(this.visit ? 'flood' : 'garbled');
  }

  private hear(text: string): void {
    if (this.ending) return;
    const message = parseMessage(text);
    if (!message || (message.type === 'hello') === (this.visiting !== null)) this.leave('garbled');
    else if (message.type === 'ping') this.channel.say({ type: 'pong' });
    else {
      this.window = { columns: message.columns, rows: message.rows };
      if (message.type === 'hello') this.visiting = this.run(message);
      else this.visit?.resize(this.window);
    }
  }

  private async run(hello: Hello): Promise<void> {
    const { context, channel } = this;
    const { login, tabs } = this.services;
    const visitor = await login.judge(hello, context);
    if (typeof visitor === 'string') return this.leave(visitor);
    if (this.ending) return;
    context.noteLogin(visitor);
    this.cancelTimer();
    this.keepAlive();

    // A page knows that its link is lost long before we do. The old visit must save its game for the new one to find.
    const tab = hello.token + hello.tab;
    const earlier = tabs.get(tab);
    tabs.set(tab, this);
    earlier?.leave('moved');
    await earlier?.visiting;

    if (!this.ending) {
      const request = { visitor, command: hello.words.map(quoted).join(' '), env: ENV, window: this.window };
      this.visit = new RunningVisit(channel, request, context, (ending) => this.leave(ending));
      await this.visit.run();
      hangUp(this.webSocket, this.ending, context.clock);
    }
    if (tabs.get(tab) === this) tabs.delete(tab);
  }

  private keepAlive(): void {
    this.cancelTimer = this.context.clock.after(this.context.limits.keepAliveSeconds * 1000, () => {
      if (this.unanswered++ >= MAX_UNANSWERED) return this.leave('silent');
      this.webSocket.ping();
      this.keepAlive();
    });
  }
}
