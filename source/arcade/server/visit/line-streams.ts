import { Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { ConnectionContext } from '../connection-context.js';
import { LineEditor } from './line-editor.js';
import type { RemoteTerminal } from './remote-terminal.js';
import type { Stream, VisitChannel } from './visit-channel.js';

// Input is handed over in small pieces, and only while output is leaving, so a reply to each line cannot pile up.
const PIECE_BYTES = 512;
const NOTHING = Buffer.alloc(0);

/** A visit's standard streams, with a terminal driver's work done for them if the client has a terminal. */
export class LineStreams {
  readonly stdin = new Readable({ highWaterMark: 1, read: () => this.demand() });
  readonly stdout = this.writer('stdout');
  readonly stderr = this.writer('stderr');
  private readonly editor = new LineEditor();
  /** Input that nobody has asked for yet, a byte to a character: thousands of tiny buffers would cost far more. */
  private held = '';
  private reader: 'away' | 'waiting' | 'done' = 'away';
  private clientEnded = false;
  private readonly blockedWrites: (() => void)[] = [];

  constructor(
    private readonly channel: VisitChannel,
    private readonly terminal: RemoteTerminal | null,
    private readonly context: Pick<ConnectionContext, 'output' | 'clock'>,
  ) {
    // Writing after the visit is over is no reason to end the process.
    for (const stream of [this.stdin, this.stdout, this.stderr]) stream.on('error', () => {});
  }

  receive(bytes: Buffer): void {
    this.held += bytes.toString('latin1');
    this.pump();
  }

  /** Takes input as it was typed, before any line editing. */
  takeHeld(most = this.held.length): Buffer {
    if (this.held === '') return NOTHING;
    const bytes = Buffer.from(this.held.slice(0, most), 'latin1');
    this.held = this.held.slice(most);
    this.channel.release(bytes.length);
    return bytes;
  }

  /** Ends `stdin` after what has already arrived. */
  receiveEnd(): void {
    this.clientEnded = true;
    this.pump();
  }

  endInput(last = ''): void {
    if (this.reader === 'done') return;
    this.reader = 'done';
    if (last !== '') this.stdin.push(last);
    this.stdin.push(null);
  }

  drain(): void {
    for (const proceed of this.blockedWrites.splice(0)) proceed();
    this.pump();
  }

  /** Ends both outputs, and waits until all that was written has left. */
  async endOutput(): Promise<void> {
    await Promise.allSettled([this.stdout, this.stderr].map((stream) => finished(stream.end())));
  }

  /** Writes past the streams, whether or not they have ended. */
  print(stream: Stream, bytes: Buffer): void {
    const shown = this.terminal && !this.terminal.isOpen ? withCarriageReturns(bytes) : bytes;
    // A terminal has one output. As two, the client might show them out of order.
    this.channel.write(this.terminal ? 'stdout' : stream, shown);
  }

  private writer(stream: Stream): Writable {
    return new Writable({
      write: (bytes: Buffer, _encoding, proceed) => {
        this.print(stream, bytes);
        const whenSent = () => (this.channel.isBusy() ? this.blockedWrites.push(proceed) : proceed());
        // A command computes no further than it has printed, so this bounds its use of the thread as well as the link.
        const waitMs = this.context.output.spend(bytes.length);
        if (waitMs > 0) this.context.clock.after(waitMs, whenSent);
        else whenSent();
      },
    });
  }

  private demand(): void {
    if (this.reader === 'away') this.reader = 'waiting';
    this.pump();
  }

  private pump(): void {
    while (this.reader === 'waiting' && this.held !== '' && !this.terminal?.isOpen && !this.channel.isBusy()) {
      const piece = this.takeHeld(PIECE_BYTES);
      if (this.terminal) this.edit(piece);
      else this.deliver(piece);
    }
    if (this.clientEnded && this.held === '') this.endInput(this.editor.take());
  }

  private edit(keys: Buffer): void {
    const { echo, entered, ended } = this.editor.type(keys);
    this.channel.write('stdout', Buffer.from(echo));
    if (ended) this.endInput(entered);
    else if (entered !== '') this.deliver(entered);
  }

  private deliver(input: Buffer | string): void {
    this.reader = 'away';
    this.stdin.push(input);
  }
}

function withCarriageReturns(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
}
