import type { Clock } from '../../kit/rules/clock.js';
import type { Size } from '../../kit/terminal/port.js';
import { BEGIN_FRAME, END_FRAME, RECORDING } from '../../kit/terminal/sequences.js';
import { VirtualTerminal } from './virtual-terminal.js';

/** A terminal that keeps what is drawn on it as an asciicast v2. Queries and modes are left out: a player's would act on them. */
export class RecordingTerminal extends VirtualTerminal {
  /** What the last frame added to the file. */
  lastBytes = 0;
  private readonly events: string[] = [];

  constructor(
    size: Size,
    private readonly time: Clock,
  ) {
    super(size, 'presses', time);
    this.note(RECORDING.start);
  }

  override write(output: string | Buffer): void {
    const text = String(output);
    if (text.startsWith(BEGIN_FRAME)) this.note(text.slice(BEGIN_FRAME.length, text.lastIndexOf(END_FRAME)));
    super.write(text);
  }

  /** Ends the recording, and gives the text of its file. */
  finish(title: string): string {
    const { columns: width, rows: height } = this.size;
    this.note(RECORDING.end(height));
    const header = { version: 2, width, height, duration: this.seconds, title, env: { TERM: this.env.TERM } };
    return `${JSON.stringify(header)}\n${this.events.join('')}`;
  }

  private get seconds(): number {
    return Math.round(this.time.now()) / 1000;
  }

  private note(output: string): void {
    const event = `${JSON.stringify([this.seconds, 'o', output])}\n`;
    this.lastBytes = Buffer.byteLength(event);
    this.events.push(event);
  }
}
