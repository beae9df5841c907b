import { EXIT } from '../../kit/rules/exit-code.js';
import type { Port } from '../../kit/terminal/port.js';
import type { Venue } from '../app/venue.js';
import type { Host } from '../cli/host.js';
import { openMenu } from '../cli/open-menu.js';
import { DISMISSALS } from '../lobby/room/messages.js';
import { toast } from './toast.js';
import type { Transcript } from './transcript.js';

const ENV = { TERM: 'xterm-256color', TERM_PROGRAM: 'browser', COLORTERM: 'truecolor' };

const BAD_LINK = 'This link leads nowhere in the arcade. Part of it may be missing.';

export interface PageWorld {
  readonly venue: Venue;
  readonly port: Port;
  readonly transcript: Transcript;
}

/** Runs the command that a link names, as `ssh -t HOST` would. Answers with a sentence if it was refused. */
export async function runInPage(words: readonly string[], stop: AbortSignal, world: PageWorld): Promise<string> {
  const { venue, port, transcript } = world;
  // As much of Node's streams as commands use. `stand-ins/stream.ts` calls `read`.
  const output = { write: transcript.write } as Host['stdout'];
  let complaint = '';
  const complain = (text: string) => {
    complaint = text;
    return !transcript.isShown || transcript.write(text);
  };
  const errors = { write: complain } as Host['stderr'];
  const input = { setEncoding: () => transcript } as unknown as Host['stdin'];
  const { files, catalogue } = venue;
  const host = {
    stdin: input,
    stdout: output,
    stderr: errors,
    env: ENV,
    port,
    stop,
    files,
    catalogue,
    venue: () => venue,
  };
  // Most visits start at the menu, and need no parser.
  if (words.length === 0) return openMenu(host, { flags: {}, instead: '' }).then(() => '');
  const code = await (await import('./link-commands.js')).run(words, host);
  if (!code || transcript.isShown) return '';
  if (complaint.includes(DISMISSALS.full)) {
    toast('That room is full, so you are watching.');
    return runInPage(['watch', ...words.slice(1)], stop, world);
  }
  // A refusal is written for a player. Wrong usage speaks of flags and commands, which a link does not show.
  return code === EXIT.usage ? BAD_LINK : complaint.trim();
}
