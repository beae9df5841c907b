export type Stream = 'stdout' | 'stderr';

/**
 * What a visit needs of its transport, to send. The transport in turn calls a `RunningVisit`: `receive` with input,
 * `receiveEnd` when there is no more, `resize`, and `stop` when the client is gone.
 */
export interface VisitChannel {
  /** Set by the visit. Called when a channel that was found busy no longer is. */
  onDrain: () => void;
  /** Bytes of output that are still waiting on this side. */
  readonly backlog: number;
  /** Whether any output is unsent. If so, `onDrain` follows. */
  isBusy(): boolean;
  /** Never refuses: the visit minds `isBusy` and `backlog`. */
  write(stream: Stream, bytes: Buffer): void;
  /** The visit has taken this much input. The transport must bound what a client sends ahead of that. */
  release(bytes: number): void;
  /** Closes once all output has been sent. */
  finish(exitCode: number): void;
}
