import { Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { GLYPH_SETS } from '../../kit/canvas/glyphs.js';
import { EXIT } from '../../kit/rules/exit-code.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { AddCommand, Handle, Run } from './command.js';
import type { Host } from './host.js';

/** The commands that a program has. The page has fewer than the command line, and so bundles less. */
export interface CommandSet {
  readonly commands: readonly AddCommand[];
  /** How one of them runs another command line. */
  readonly run: Run;
}

/** Someone else's words, a line at a time, safe for a terminal. */
function lines(text: string): string {
  return `${text
    .trimEnd()
    .split('\n')
    .map((line) => printable(line))
    .join('\n')}\n`;
}

/** Every command that a host has. `onExit` hears the exit code of one that has a say in it. */
export function commandTreeOf(
  { commands, run }: CommandSet,
  host: Host,
  onExit: (code: number | undefined) => void,
): Command {
  const { stdout, stderr } = host;
  const program = new Command(manifest.name)
    .description(`${manifest.description}. With no command, it opens the menu.`)
    .version(manifest.version)
    .addOption(new Option('--glyphs <set>', 'for a font or console without braille').choices(GLYPH_SETS))
    .option('--calm', 'no shake, flashes or needless motion')
    .exitOverride()
    .configureHelp({ showGlobalOptions: true, minWidthToWrap: 30 })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(lines(text)),
      getOutHelpWidth: () => host.port?.size.columns ?? 80,
    });
  if (host.files.folder) program.option('--data <dir>', 'keep scores, saves and settings in this folder');
  if (host.machine) program.option('--kiosk', "no files, no Ctrl-Z: for a public terminal, or sshd's ForceCommand");

  const handle: Handle = (command, work) => {
    command.action(async () => {
      onExit((await work(command.optsWithGlobals() as Parameters<typeof work>[0], command.args)) ?? undefined);
    });
  };
  for (const add of commands) add(program, host, handle, run);
  // Set last, since a command inherits the settings that the program had when it was added.
  return program.allowExcessArguments().helpCommand(true);
}

/** Runs one command line, and answers with its exit code if it has a say in it. Only a bug is thrown. */
export async function runCommandOf(
  set: CommandSet,
  argv: readonly string[],
  host: Host,
  /** Runs the command line in place of its parser, if it answers. */
  intercept?: (program: Command) => Promise<number | undefined> | undefined,
): Promise<number | undefined> {
  const { stderr } = host;
  let code: number | undefined;
  const program = commandTreeOf(set, host, (own) => {
    code = own;
  });
  try {
    const intercepted = intercept?.(program);
    if (intercepted) return await intercepted;
    await program.parseAsync(argv, { from: 'user' });
    return code;
  } catch (thrown) {
    if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : EXIT.usage;
    if (!(thrown instanceof Refusal)) throw thrown;
    stderr.write(lines(thrown instanceof WrongUsage ? `error: ${thrown.message}` : thrown.message));
    return thrown instanceof WrongUsage ? EXIT.usage : EXIT.failure;
  }
}
