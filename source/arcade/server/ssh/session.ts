import type { Size } from '../../../kit/terminal/port.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import { keepVariable } from '../visit/client-text.js';
import { RunningVisit } from '../visit/running-visit.js';
import type { Visitor } from '../visit/visit.js';
import type { Channel } from './channel.js';
import type { ChannelRequest, Window } from './wire.js';

const sizeOf = ({ cols, rows }: Window): Size => ({ columns: cols, rows });

export interface SessionOwner {
  started(): void;
  stopped(ending: VisitEnding): void;
  /** The visit is over, or the channel has closed. */
  changed(): void;
}

/** A session channel. It gathers a terminal and variables, runs one visit, and grants nothing else. */
export class Session {
  private readonly env = new Map<string, string>();
  private window: Size | null = null;
  private started = false;
  private closed = false;
  private inputEnded = false;
  private visit: RunningVisit | null = null;

  constructor(
    readonly channel: Channel,
    private readonly visitor: Visitor,
    private readonly context: ConnectionContext,
    private readonly owner: SessionOwner,
  ) {}

  get isRunning(): boolean {
    return this.visit !== null;
  }

  get isOver(): boolean {
    return this.closed && !this.isRunning;
  }

  request(request: ChannelRequest, wantsReply: boolean): void {
    const granted = !this.closed && this.grant(request);
    if (wantsReply) this.channel.reply(granted);
    if (granted && request.type === 'shell') void this.run('');
    if (granted && request.type === 'exec') void this.run(request.data);
  }

  receive(bytes: Buffer): void {
    if (!this.channel.admit(bytes.length)) this.owner.stopped('flood');
    else if (this.visit) this.visit.receive(bytes);
    else this.channel.release(bytes.length);
  }

  receiveEnd(): void {
    this.inputEnded = true;
    this.visit?.receiveEnd();
  }

  /** Asks the visit to end, and closes the channel when it has. */
  stop(ending: VisitEnding): void {
    this.visit?.stop(ending);
  }

  /** The client has closed the channel, or is gone. */
  close(ending: VisitEnding): void {
    this.closed = true;
    this.stop(ending);
    this.channel.close();
    this.owner.changed();
  }

  private grant(request: ChannelRequest): boolean {
    if (request.type === 'window-change') {
      this.window &&= sizeOf(request.data);
      this.visit?.resize(sizeOf(request.data));
      return this.window !== null;
    }
    if (this.started) return false;
    if (request.type === 'env') return keepVariable(this.env, request.data.name, request.data.value);
    if (request.type === 'pty-req') {
      this.window = sizeOf(request.data);
      keepVariable(this.env, 'TERM', request.data.term);
      return true;
    }
    return request.type === 'shell' || request.type === 'exec';
  }

  private async run(command: string): Promise<void> {
    const request = { visitor: this.visitor, command, env: Object.fromEntries(this.env), window: this.window };
    this.started = true;
    this.visit = new RunningVisit(this.channel, request, this.context, (ending) => this.owner.stopped(ending));
    this.owner.started();
    if (this.inputEnded) this.receiveEnd();
    await this.visit.run();
    this.visit = null;
    this.owner.changed();
  }
}
