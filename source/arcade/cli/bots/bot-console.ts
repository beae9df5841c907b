import type { Readable, Writable } from 'node:stream';
import { printable } from '../../../kit/rules/text/printable.js';

const WIPE_LINE = '\r\x1b[K';
/** Of what bots print while the screen is in use, the last so many characters are shown afterwards. */
const MAX_HELD = 65_536;

/** Our standard error, shared between a line of progress and whatever the bots print on theirs. */
export class BotConsole {
  private readonly isTerminal: boolean;
  private held: string | null = null;
  private showsProgress = false;
  private atLineStart = true;
  private tenths = 0;

  constructor(private readonly stderr: Writable) {
    this.isTerminal = 'isTTY' in stderr && stderr.isTTY === true;
  }

  /** Passes on what a bot has printed. If our own stream is full, the bot is made to wait. */
  pass(text: string, source: Readable): void {
    if (this.held !== null) this.held = (this.held + text).slice(-MAX_HELD);
    else if (!this.print(text)) {
      source.pause();
      this.stderr.once('drain', () => source.resume());
    }
  }

  /** Waits for a bot to end, and says so if it had to be made to. */
  async seeOff(name: string, stopping: Promise<boolean>): Promise<void> {
    if (await stopping)
      this.say(printable(`${name} did not end when its input closed, so it was stopped by a signal.`));
  }

  say(line: string): void {
    if (this.held !== null) this.held += `\n${line}\n`;
    else this.print(`${this.atLineStart ? '' : '\n'}${line}\n`);
  }

  /** The screen is taken, so what is printed must wait, unless it goes elsewhere. */
  hold(): void {
    if (this.isTerminal) this.held = '';
  }

  /** One line that rewrites itself on a terminal, and elsewhere a line for each tenth. */
  progress(done: number, total: number): void {
    const line = `${done} of ${total} games`;
    const tenths = Math.floor((10 * done) / total);
    if (this.held !== null || total < 2) return;
    if (this.isTerminal) {
      this.stderr.write(`${this.atLineStart ? WIPE_LINE : '\n'}${line}`);
      [this.showsProgress, this.atLineStart] = [true, true];
    } else if (tenths > this.tenths) this.print(`${this.atLineStart ? '' : '\n'}${line}\n`);
    this.tenths = tenths;
  }

  /** The screen has been given back, so what waited can be shown. */
  release(): void {
    const lines = this.held?.split(/\r?\n/).map((line) => printable(line.replaceAll('\t', '  ')));
    this.held = null;
    this.print(lines?.join('\n') ?? '');
  }

  /** Leaves the cursor at the start of a clean line. */
  close(): void {
    this.print(this.atLineStart ? '' : '\n');
  }

  private print(text: string): boolean {
    const wipe = this.showsProgress ? WIPE_LINE : '';
    this.showsProgress = false;
    if (text) this.atLineStart = text.endsWith('\n');
    return this.stderr.write(wipe + text);
  }
}
