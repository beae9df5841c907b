import { messageOf } from '../../kit/rules/refusal.js';
import type { Port } from '../../kit/terminal/port.js';
import type { Venue } from '../app/venue.js';
import type { Run } from '../cli/command.js';
import { runCommandOf } from '../cli/command-line.js';
import { addDoctor } from '../cli/commands/doctor.js';
import { addJoin } from '../cli/commands/join.js';
import { addLinks } from '../cli/commands/links.js';
import { addMenu } from '../cli/commands/menu.js';
import { addScores } from '../cli/commands/scores.js';
import { addOwnCommands } from '../cli/games/own-commands.js';
import { addPlayCommands } from '../cli/games/play-command.js';
import type { Host } from '../cli/host.js';
import type { Transcript } from './transcript.js';

/** A visitor's commands, less those that need a program or an SSH key at the other end. */
const COMMANDS = [addMenu, addPlayCommands, addJoin, addLinks, addScores, addOwnCommands, addDoctor];
const run: Run = (argv, host) => runCommandOf({ commands: COMMANDS, run }, argv, host);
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
  const host = { stdin: input, stdout: output, stderr: output, env: ENV, port, stop, files, catalogue };
  try {
    await run(words, { ...host, venue: () => venue });
  } catch (error) {
    reportError(error);
    transcript.write(`The arcade stopped: ${messageOf(error)}\n`);
  }
}
