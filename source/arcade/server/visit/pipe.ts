import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';

export interface PipeListener {
  data(bytes: Buffer): void;
  /** The client has closed its end. */
  end(): void;
  /** All output has left. */
  drain(): void;
}

/** A visit's bytes with no terminal and no streams in between, for a client that runs the app itself. */
export interface Pipe extends Pick<ConnectionContext, 'limits' | 'share' | 'output'> {
  /** Bytes of output that are still waiting on this side. */
  backlog(): number;
  /** Whether any output is unsent. If so, `drain` follows. */
  isBusy(): boolean;
  write(text: string): void;
  /** Input alone does not keep the visit from being idle, as a client also sends signs of life. */
  noteActivity(): void;
  stop(ending: VisitEnding): void;
  /** Why the visit was stopped, once it has been. */
  ending(): VisitEnding | null;
}
