import type { Readable, Writable } from 'node:stream';
import type { Clock } from '../../../kit/rules/clock.js';
import type { Environment, Port } from '../../../kit/terminal/port.js';
import type { Log } from '../monitor/log.js';
import type { Pipe, PipeListener } from './pipe.js';

/** A key counts only once its owner has signed with it. */
export type Identity =
  | { readonly kind: 'key'; readonly fingerprint: string }
  /** `player` is the browser's `own`, or the key that it is paired with. */
  | { readonly kind: 'browser'; readonly player: string; readonly own: string }
  | { readonly kind: 'guest' };

/** Whose results and bans these are. Null for a guest. */
export function playerOf(identity: Identity): string | null {
  if (identity.kind === 'guest') return null;
  return identity.kind === 'key' ? identity.fingerprint : identity.player;
}

/** What shows a seat to be theirs. A browser keeps its own through a pairing, and an address proves nothing. */
export function proofsOf(identity: Identity): string[] {
  if (identity.kind === 'guest') return [];
  return identity.kind === 'key' ? [identity.fingerprint] : [...new Set([identity.own, identity.player])];
}

export interface Visitor {
  readonly identity: Identity;
  /** A suggestion, such as the SSH user name, already fit to be shown. It proves nothing. */
  readonly name: string;
}

/** One session, over any transport: all that the app is told of a player, and all that it can do to reach them. */
export interface Visit extends Visitor {
  /** The words of the remote command, free of control characters. Empty when none was given. */
  readonly argv: readonly string[];
  readonly env: Environment;
  /** The client's address, as the limits count it. */
  readonly network: string;
  /** Null when the client asked for no terminal. While it is open it takes all input, and `stdin` gets none. */
  readonly terminal: Port | null;
  /** Ends at the client's end of input, at Ctrl-D, and on `stop`. */
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable;
  /** Time to save, restore the terminal and return. The reason is a sentence, which the server then shows. */
  readonly stop: AbortSignal;
  /** Settles when the grace after `stop` has run out. The clock then stops, so what waits on it never returns. */
  readonly graceOver: Promise<null>;
  /** What its timers throw ends this visit alone. */
  readonly clock: Clock;
  readonly log: Log;
  /** Takes all input from now on, in place of `stdin`. Input that came earlier follows in a microtask. */
  openPipe(listener: PipeListener): Pipe;
  /** Ends the connection of a player who has lost the right to it since logging in. */
  expel(why: 'banned' | 'unpaired'): void;
}

/** Runs a visit to its exit code. The message of a `Refusal` is shown to the player; any other error is only logged. */
export type Serve = (visit: Visit) => Promise<number>;
