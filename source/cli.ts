import { catchDiagnostics } from './arcade/cli/diagnostics.js';
import { LocalHost } from './arcade/cli/local/local-host.js';
import { runCommand } from './arcade/cli/run-command.js';
import { CATALOGUE } from './games/catalogue.js';
import { EXIT } from './kit/rules/exit-code.js';
import { messageOf } from './kit/rules/refusal.js';
import { printable } from './kit/rules/text/printable.js';

/** Runs this process's command line, and exits. */
export async function main(): Promise<void> {
  const host = new LocalHost(process, import.meta.url, catchDiagnostics(), CATALOGUE);
  let failure: string | undefined;

  /** Whatever goes wrong, the command is asked to stop, so that it saves the game and restores the terminal first. */
  function fail(error: unknown): void {
    failure ??= messageOf(error);
    host.halt();
  }

  process.on('uncaughtException', (error) => (host.onStray ?? fail)(error));
  process.stderr.on('error', host.halt);
  // A reader that has had enough, as `head` does, is no failure; nor is a terminal that has closed.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    /EPIPE|EIO/.test(error.code ?? '') ? host.halt() : fail(error),
  );

  const code = await runCommand(process.argv.slice(2), host).catch(fail);
  await host.close();
  await new Promise((resolve) => process.stdout.write('', resolve));
  if (failure) process.stderr.write(`arcade-tui stopped: ${printable(failure, 300)}\n`);
  process.stderr.write('', () => process.exit(failure ? EXIT.failure : (code ?? host.signalCode ?? 0)));
}
