import { Readable, Writable } from 'node:stream';
import { EXIT } from '../../../kit/rules/exit-code.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Run } from '../command.js';
import type { Host } from '../host.js';

function sink(hear: (text: string) => void): Writable {
  return new Writable({
    write(chunk, _encoding, done) {
      hear(String(chunk));
      done();
    },
  });
}

export function checkCommand(argv: unknown): void {
  if (!Array.isArray(argv) || argv.some((word) => typeof word !== 'string')) {
    throw new WrongUsage("a command is an array of strings, such as ['cats', '--seed', 'a']");
  }
}

interface Options extends Pick<Host, 'env' | 'port' | 'stop' | 'files' | 'catalogue' | 'venue'> {
  readonly run: Run;
  hasShown(): boolean;
}

/** Runs a command line for a caller that wants its screen and has no streams. Its complaint is thrown. */
export async function runForScreen(argv: readonly string[], { run, hasShown, ...host }: Options): Promise<void> {
  const name = printable(['arcade-tui', ...argv].join(' '), 200);
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  host.stop.addEventListener('abort', stop);
  let complaint = '';
  const stderr = sink((text) => {
    complaint += text;
  });
  // A command that prints is not going to open a screen, and need not be waited for.
  const code = await run(argv, {
    ...host,
    stdin: Readable.from([]),
    stdout: sink(stop),
    stderr,
    stop: stopping.signal,
  });
  const cause = complaint.trim().replace(/^error: /, '');
  if (code) throw new (code === EXIT.usage ? WrongUsage : Refusal)(`"${name}" failed: ${cause}`);
  if (!hasShown()) throw new WrongUsage(`"${name}" has no screen`);
}
