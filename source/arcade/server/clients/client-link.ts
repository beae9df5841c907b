import { StringDecoder } from 'node:string_decoder';
import type { Clock } from '../../../kit/rules/clock.js';
import { LineSplitter } from '../../../kit/rules/text/line-splitter.js';
import { perSecond, TokenBucket } from '../../lobby/token-bucket.js';
import { makeLine } from '../../protocol/lines.js';
import type { ToClient } from '../../protocol/to-client.js';
import { MAX_CLIENT_LINE } from '../../protocol/to-server.js';
import type { Pipe } from '../visit/pipe.js';
import type { Visit } from '../visit/visit.js';

/** A client's budget is this many times a terminal's input rate, as it uploads its games' logs. */
const INPUT_FACTOR = 4;
/** What a line costs on top of its length, in bytes, so that a flood of short ones is one too. */
const LINE_COST = 100;

/** A match that is followed is sent whole and at once. A client that is this far past the output rate is asking again and again. */
const MAX_OUTPUT_DEBT_MS = 60_000;

/** The server's end of a client's connection: lines in and messages out, with a limit on each. */
export class ClientLink {
  readonly pipe: Pipe;
  /** Settles when the client has closed its end, or the visit has been stopped. */
  readonly over: Promise<void>;
  private readonly clock: Clock;
  private readonly lines = new LineSplitter(MAX_CLIENT_LINE);
  private readonly decoder = new StringDecoder();
  /** A client that overspends this is flooding. */
  private readonly input: TokenBucket;
  /** One that overspends this has its questions answered late. */
  private readonly work: TokenBucket;
  private onDrain: (() => void) | null = null;
  private longestSent = 0;
  private isOver = false;
  private end = () => {};

  constructor(
    visit: Visit,
    private readonly hear: (line: string) => void,
  ) {
    this.clock = visit.clock;
    this.over = new Promise((resolve) => {
      this.end = resolve;
    });
    this.pipe = visit.openPipe({
      data: (bytes) => this.receive(bytes),
      end: this.close,
      drain: () => this.onDrain?.(),
    });
    const rate = this.pipe.limits.inputRate * INPUT_FACTOR;
    this.input = new TokenBucket(perSecond(rate), visit.clock);
    this.work = new TokenBucket(perSecond(1000), visit.clock);
    if (visit.stop.aborted) this.close();
    visit.stop.addEventListener('abort', this.close);
  }

  /** Nothing more is heard. */
  readonly close = (): void => {
    this.isOver = true;
    this.end();
  };

  readonly send = (...messages: ToClient[]): void => {
    const { pipe } = this;
    const line = messages.map(makeLine).join('');
    // One long answer, such as a replay, is no sign that the client has stopped reading.
    if (pipe.backlog() > pipe.limits.backlog + this.longestSent) pipe.stop('stalled');
    this.longestSent = Math.max(this.longestSent, line.length);
    if (pipe.output.spend(line.length) > MAX_OUTPUT_DEBT_MS) pipe.stop('flood');
    pipe.write(line);
  };

  /** Counts a message that is costly to act on as so many more bytes of input. */
  spend(bytes: number): void {
    if (this.input.spend(bytes) > 0) this.pipe.stop('flood');
  }

  /** Counts the work of an answer. */
  charge(ms: number): void {
    this.work.spend(ms);
  }

  /** Waits until the client is within its budgets, and has taken what it was sent. */
  async turn(): Promise<void> {
    const waitMs = Math.max(this.work.spend(0), this.pipe.output.spend(0));
    if (waitMs > 0) await new Promise<void>((resolve) => this.clock.after(waitMs, resolve));
    if (!this.pipe.isBusy()) return;
    await new Promise<void>((resolve) => {
      this.onDrain = resolve;
    });
  }

  private receive(bytes: Buffer): void {
    const { pipe, clock } = this;
    if (this.isOver) return;
    const startedAt = clock.now();
    const lines = this.lines.take(this.decoder.write(bytes));
    const isFlood = this.lines.overlong !== null;
    if (!isFlood) this.spend(bytes.length + lines.length * LINE_COST);
    else pipe.stop('flood');
    for (const line of isFlood ? [] : lines) if (!this.isOver && !pipe.ending()) this.hear(line);
    pipe.share.charge(clock.now() - startedAt);
  }
}
