import type { Call } from './calls.js';

export interface Request {
  readonly call: Call;
  readonly args: readonly unknown[];
  /** When it was asked for, in milliseconds since 1970. */
  readonly at: number;
  /** When it was sent, which is later if it had to wait. */
  readonly now: number;
}

export interface Fault {
  /**
   * - `away`: nothing works, but that may pass.
   * - `unwritable`: reading may still work, and it may pass.
   * - `lasting`: the database must be left alone.
   * - `refused`: only this request is at fault.
   */
  readonly kind: 'away' | 'unwritable' | 'lasting' | 'refused';
  readonly cause: string;
}

/** The answer is undefined to a read of a database that does not exist yet. */
export type Reply = { readonly answer: unknown } | { readonly fault: Fault };

/** Whatever runs the queries, on this thread or another. Neither method rejects. */
export interface Backend {
  send(request: Request): Promise<Reply>;
  close(): Promise<void>;
}

export type ToWorker = { readonly ticket: number; readonly request: Request } | 'close';
export type FromWorker = { readonly ticket: number; readonly reply: Reply };
