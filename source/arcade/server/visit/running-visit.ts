import type { Cancel } from '../../../kit/rules/clock.js';
import { EXIT } from '../../../kit/rules/exit-code.js';
import { Refusal, traceOf, WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Environment, Size } from '../../../kit/terminal/port.js';
import type { ConnectionContext } from '../connection-context.js';
import { ENDINGS, type VisitEnding } from '../endings.js';
import { splitWords, withoutCode } from './client-text.js';
import { IdleWatch } from './idle-watch.js';
import { LineStreams } from './line-streams.js';
import type { Pipe, PipeListener } from './pipe.js';
import { RemoteTerminal } from './remote-terminal.js';
import { CTRL_C } from './sequences.js';
import type { Visitor } from './visit.js';
import type { VisitChannel } from './visit-channel.js';
import { VisitClock } from './visit-clock.js';

export interface VisitRequest {
  readonly visitor: Visitor;
  readonly command: string;
  readonly env: Environment;
  /** As the client claims it, with 0 for unknown. Null if it has no terminal. */
  readonly window: Size | null;
}

/** One call of `serve`, from its start to its exit code, however it ends. */
export class RunningVisit {
  private readonly terminal: RemoteTerminal | null;
  private readonly streams: LineStreams;
  private readonly idleWatch: IdleWatch;
  private readonly clock: VisitClock;
  private readonly stopper = new AbortController();
  private pipeListener: PipeListener | null = null;
  private inputEnded = false;
  private ending: VisitEnding | 'finished' | null = null;
  private refusal: string | null = null;
  private cancelGrace: Cancel | null = null;
  private endGrace = () => {};

  constructor(
    private readonly channel: VisitChannel,
    private readonly request: VisitRequest,
    private readonly context: ConnectionContext,
    private readonly onStop: (ending: VisitEnding) => void,
  ) {
    this.terminal = request.window && new RemoteTerminal(channel, request.window, context, this);
    this.streams = new LineStreams(channel, this.terminal, context);
    this.clock = new VisitClock(context.clock, context.share, (error) => this.fail(error));
    this.idleWatch = new IdleWatch(context.limits.idleSeconds * 1000, context.clock, () => this.stop('idle'));
    channel.onDrain = () =>
      this.guard(() => {
        this.streams.drain();
        this.terminal?.drain();
        this.pipeListener?.drain();
      });
  }

  async run(): Promise<void> {
    const { clock, log, stats } = this.context;
    const startedAt = clock.now();
    log('visit', { command: printable(withoutCode(this.request.command), 200), terminal: this.request.env.TERM });
    stats.visits++;
    stats.visitsEver++;
    const graceOver = new Promise<null>((resolve) => {
      this.endGrace = () => resolve(null);
    });
    const served = await Promise.race([this.serve(graceOver), graceOver]);
    if (served === null) log('overstay');
    await Promise.race([this.streams.endOutput(), graceOver]);
    const ending = this.ending ?? 'finished';
    const exitCode = this.takeLeave(ending, served);
    stats.visits--;
    log('leave', { ending, exitCode, seconds: Math.round((clock.now() - startedAt) / 1000) });
  }

  receive(bytes: Buffer): void {
    const { pipeListener } = this;
    if (!pipeListener) this.hearKeys(bytes);
    else {
      this.channel.release(bytes.length);
      this.guard(() => pipeListener.data(bytes));
    }
  }

  private hearKeys(bytes: Buffer): void {
    this.idleWatch.hear(bytes);
    if (this.terminal?.isOpen) {
      this.terminal.deliver(this.typeAhead());
      this.channel.release(bytes.length);
      this.terminal.deliver(bytes);
    } else if (this.terminal && bytes.includes(CTRL_C)) this.stop('interrupt');
    else this.guard(() => this.streams.receive(bytes));
  }

  receiveEnd(): void {
    this.inputEnded = true;
    this.streams.receiveEnd();
    this.pipeListener?.end();
  }

  resize(window: Size): void {
    this.terminal?.resize(window);
  }

  typeAhead(): Buffer {
    return this.streams.takeHeld();
  }

  stop(ending: VisitEnding): void {
    if (this.ending) return;
    this.ending = ending;
    this.cancelGrace = this.context.clock.after(this.context.limits.graceSeconds * 1000, this.endGrace);
    // Later, as the app may be the caller, in the middle of writing a frame.
    queueMicrotask(() => {
      this.onStop(ending);
      this.stopper.abort(ENDINGS[ending].sentence);
      this.guard(() => this.streams.endInput());
    });
  }

  fail(error: unknown): void {
    this.context.log('crash', { error: traceOf(error) });
    this.stop('crash');
  }

  private async serve(graceOver: Promise<null>): Promise<number> {
    const { visitor, command, env } = this.request;
    const { stdin, stdout, stderr } = this.streams;
    try {
      const argv = splitWords(command);
      const stop = this.stopper.signal;
      // Starting costs the most of all that a command does, and a client can ask for it again and again.
      await new Promise<void>((resolve) => this.context.share.soon(resolve));
      return await this.context.serve({
        ...visitor,
        argv,
        env,
        stdin,
        stdout,
        stderr,
        stop,
        graceOver,
        terminal: this.terminal,
        network: this.context.network,
        clock: this.clock,
        log: this.context.log,
        openPipe: (listener) => this.openPipe(listener),
        expel: (why) => this.stop(why),
      });
    } catch (error) {
      if (error instanceof Refusal) this.refusal = printable(error.message);
      else if (!this.wasStopping(error)) this.fail(error);
      return error instanceof WrongUsage ? EXIT.usage : EXIT.failure;
    }
  }

  private openPipe(listener: PipeListener): Pipe {
    const { channel } = this;
    const { limits, share, output } = this.context;
    queueMicrotask(() => {
      this.pipeListener = listener;
      this.guard(() => listener.data(this.streams.takeHeld()));
      if (this.inputEnded) listener.end();
    });
    return {
      limits,
      share,
      output,
      backlog: () => channel.backlog,
      isBusy: () => channel.isBusy(),
      write: (text) => channel.write('stdout', Buffer.from(text)),
      noteActivity: () => this.idleWatch.noteActivity(),
      stop: (ending) => this.stop(ending),
      ending: () => (this.ending === 'finished' ? null : this.ending),
    };
  }

  /** Whether an error is only the app's way of obeying `stop`, as Node's own functions do when given the signal. */
  private wasStopping(error: unknown): boolean {
    const { aborted, reason } = this.stopper.signal;
    return aborted && (error === reason || (error instanceof Error && error.cause === reason));
  }

  private takeLeave(ending: VisitEnding | 'finished', served: number | null): number {
    this.ending = ending;
    this.idleWatch.stop();
    this.clock.stop();
    this.cancelGrace?.();
    this.terminal?.release();
    const lastWords = ending === 'finished' ? this.refusal : ENDINGS[ending].sentence;
    if (lastWords) this.streams.print('stderr', Buffer.from(`${lastWords}\n`));
    const cutShort = ending === 'interrupt' ? EXIT.interrupt : EXIT.failure;
    const exitCode = ending === 'finished' && served !== null ? served : cutShort;
    this.channel.finish(exitCode);
    return exitCode;
  }

  private guard(callIntoApp: () => void): void {
    try {
      callIntoApp();
    } catch (error) {
      this.fail(error);
    }
  }
}
