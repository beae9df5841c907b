// Binary messages are the terminal's bytes, both ways. Text messages are these, as JSON. The page is built from this too.
import type { PageNote } from '../../../kit/terminal/page-notes.js';

export const SOCKET_PATH = 'socket';
export const LARGEST_MESSAGE_BYTES = 4096;

/** A page's first message. Its secrets travel here, as a URL would leave them in logs. */
export interface Hello {
  readonly type: 'hello';
  /** Who the browser is: 32 random bytes, in hex. */
  readonly token: string;
  /** Made in the same way. It tells a tab that has come back from another tab of that browser. */
  readonly tab: string;
  /** Of the command to run. */
  readonly words: readonly string[];
  readonly columns: number;
  readonly rows: number;
  /** A one-time code, which joins the browser to a key. */
  readonly code?: string;
}

export type FromPage =
  Hello | { readonly type: 'resize'; readonly columns: number; readonly rows: number } | { readonly type: 'ping' };

/** The server's last message. A socket that closes without one has been lost. */
export interface Farewell {
  readonly type: 'farewell';
  readonly sentence: string;
  /** What the page does next: reconnect by itself, ask for a code, or leave it to the player. */
  readonly next: 'retry' | 'code' | 'wait';
}

export type ToPage = PageNote | Farewell | { readonly type: 'pong' };

/** What follows the page's address in a link to a command. Browsers send no part of it to the server. */
export const hashOf = (words: readonly string[]) =>
  `#${words.map(encodeURIComponent).join('/').replaceAll('%3A', ':')}`;
