import { messageOf } from '../../kit/rules/refusal.js';
import type { Port } from '../../kit/terminal/port.js';
import type { Venue } from '../app/venue.js';
import type { Host } from '../cli/host.js';
import { openMenu } from '../cli/open-menu.js';
import type { Transcript } from './transcript.js';

const ENV = { TERM: 'xterm-256color', TERM_PROGRAM: 'browser', COLORTERM: 'truecolor' };

export interface PageWorld {
  readonly venue: Venue;
  readonly port: Port;
  readonly transcript: Transcript;
}

/** Runs the command that a link names, as `ssh -t HOST` would. Whatever goes wrong is said in the transcript. */
export async function runInPage(words: readonly string[], stop: AbortSignal, { venue, port, transcript }: PageWorld) {
  // As much of Node's streams as commands use. `stand-ins/stream.ts` calls `read`.
  const output = { write: transcript.write } as Host['stdout'];
  const input = { setEncoding: () => transcript } as unknown as Host['stdin'];
  const { files, catalogue } = venue;
  const host = {
    stdin: input,
    stdout: output,
    stderr: output,
    env: ENV,
    port,
    stop,
    files,
    catalogue,
    venue: () => venue,
  };
  try {
    // Most visits start at the menu, and need no parser.
    if (words.length === 0) await openMenu(host, { flags: {}, instead: '' });
    else await (await import('./link-commands.js')).run(words, host);
  } catch (error) {
    reportError(error);
    transcript.write(`The arcade stopped: ${messageOf(error)}\nReload the page to go on.\n`);
  }
}
