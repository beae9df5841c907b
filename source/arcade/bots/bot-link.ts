import type { Readable, Writable } from 'node:stream';
import type { Clock } from '../../kit/rules/clock.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { quoted } from './protocol.js';
import { MAX_LINE_LENGTH, readLines } from './read-lines.js';

/** A program that a command has started. */
export interface Child {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Settles when it has ended and its output is read, with how it ended, as in "exited with code 1". */
  readonly ended: Promise<{ readonly code: number | null; readonly how: string }>;
  /**
   * Closes its input and, if `patient`, gives it time to finish. It and all that it started then get SIGTERM, and at last
   * SIGKILL. Answers whether it was still running at the first signal.
   */
  stop(patient?: boolean): Promise<boolean>;
}

/** A bot in lockstep: it is told things, and asked for one answer at a time. Its first fault ends the link. */
export class BotLink {
  private asker: { resolve(line: string): void; reject(fault: Refusal): void } | null = null;
  private fault: Refusal | null = null;
  /** Whether its first fault was to end. */
  hasEnded = false;

  /** With a time-out of 0 it may take for ever. */
  constructor(
    private readonly child: Pick<Child, 'stdin' | 'stdout' | 'ended'>,
    private readonly clock: Clock,
    private readonly timeoutSeconds: number,
  ) {
    readLines(child.stdout, {
      line: (line) => this.hear(line),
      overlong: (start) => this.fail(`printed a line of over ${MAX_LINE_LENGTH} characters: ${quoted(start)}`),
    });
    void child.ended.then(({ code, how }) => {
      this.hasEnded = this.fault === null;
      this.fail(
        `${how} before it had answered${code === 0 ? '; a bot must go on reading until its input closes' : ''}`,
      );
    });
  }

  tell(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  /** Rejects with a `Refusal`, in words that follow the bot's name. */
  ask(line: string): Promise<string> {
    if (this.fault) return Promise.reject(this.fault);
    const seconds = this.timeoutSeconds;
    const hang = () =>
      this.fail(`gave no answer in ${seconds} s; flush its output after each line, or use --timeout 0 to debug it`);
    const cancel = seconds > 0 ? this.clock.after(seconds * 1000, hang) : undefined;
    return new Promise<string>((resolve, reject) => {
      this.asker = { resolve, reject };
      this.tell(line);
    }).finally(cancel);
  }

  /** Gives up on it, and on any question that is waiting. */
  fail(why: string): void {
    this.fault ??= new Refusal(why);
    this.asker?.reject(this.fault);
    this.asker = null;
  }

  private hear(line: string): void {
    const { asker } = this;
    this.asker = null;
    asker?.resolve(line);
    if (asker) return;
    this.fail(`printed ${quoted(line)} unasked; it must answer each "state" with one line, and nothing else`);
    this.child.stdout.destroy();
  }
}
