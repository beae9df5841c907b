import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Cancel } from '../../../kit/rules/clock.js';
import { codeOf } from '../../../kit/rules/system-error.js';
import { perSecond, TokenBucket } from '../../lobby/token-bucket.js';
import { parseLine } from '../../protocol/lines.js';
import { CLIENT_COMMAND } from '../../protocol/version.js';
import { webLogin } from '../../protocol/web-login.js';
import type { Admitted } from '../admission.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import { RunningVisit } from '../visit/running-visit.js';
import { WebChannel } from './channel.js';
import { hangUp } from './hang-up.js';
import type { WebLogin } from './login.js';

const MAX_UNANSWERED = 3;
/** The visit limits the protocol's messages. This many times a terminal's input rate limits the frames around them. */
const FRAMING = 8;

/** One page, from the opening of its socket until that has closed and its one visit has returned. */
export class WebConnection implements Admitted {
  readonly over: Promise<void>;
  private readonly channel: WebChannel;
  private visiting: Promise<void> | null = null;
  private visit: RunningVisit | null = null;
  /** What the page has sent while its login was being judged. */
  private early: Buffer[] = [];
  private ending: VisitEnding | null = null;
  private unanswered = 0;
  private cancelTimer: Cancel;

  constructor(
    private readonly webSocket: WebSocket,
    socket: Duplex,
    private readonly context: ConnectionContext,
    private readonly login: WebLogin,
  ) {
    const { clock, limits } = context;
    this.channel = new WebChannel(webSocket, socket, context.stats);
    this.cancelTimer = clock.after(limits.handshakeSeconds * 1000, () => this.leave('slow'));
    const input = new TokenBucket(perSecond(limits.inputRate * FRAMING), clock);
    socket.on('data', ({ length }: Buffer) => {
      this.unanswered = 0;
      if (input.spend(length) === 0) return;
      this.leave('flood');
      webSocket.pause();
    });
    webSocket.on('message', (bytes: Buffer) => this.hear(bytes));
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
    if (this.visit) this.visit.stop(ending);
    else hangUp(this.webSocket, ending, this.context.clock);
  }

  private hear(bytes: Buffer): void {
    if (this.ending) return;
    if (!this.visiting) this.visiting = this.run(bytes.toString());
    else if (!this.channel.admit(bytes.length)) this.leave('flood');
    else if (this.visit) this.visit.receive(bytes);
    else this.early.push(bytes);
  }

  private async run(firstLine: string): Promise<void> {
    const { context, channel } = this;
    const login = parseLine(webLogin, firstLine);
    const visitor = login ? await this.login.judge(login, context) : 'garbled';
    if (typeof visitor === 'string') return this.leave(visitor);
    if (this.ending) return;
    context.noteLogin(visitor);
    this.cancelTimer();
    this.keepAlive();

    const request = { visitor, command: CLIENT_COMMAND, env: {}, window: null };
    this.visit = new RunningVisit(channel, request, context, (ending) => this.leave(ending));
    for (const bytes of this.early.splice(0)) this.visit.receive(bytes);
    await this.visit.run();
    hangUp(this.webSocket, null, context.clock);
  }

  private keepAlive(): void {
    this.cancelTimer = this.context.clock.after(this.context.limits.keepAliveSeconds * 1000, () => {
      if (this.unanswered++ >= MAX_UNANSWERED) return this.leave('silent');
      this.webSocket.ping();
      this.keepAlive();
    });
  }
}
