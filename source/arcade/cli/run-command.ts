import { Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { GLYPH_SETS } from '../../kit/canvas/glyphs.js';
import { EXIT } from '../../kit/rules/exit-code.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { AddCommand, Handle } from './command.js';
import { addBot } from './commands/bot.js';
import { addCheck } from './commands/check.js';
import { addConnect } from './commands/connect.js';
import { addDoctor } from './commands/doctor.js';
import { addJoin } from './commands/join.js';
import { kiosk } from './commands/kiosk.js';
import { addLinks } from './commands/links.js';
import { addMenu } from './commands/menu.js';
import { addModeration } from './commands/moderate.js';
import { addPair } from './commands/pair.js';
import { addPrune } from './commands/prune.js';
import { addReplay } from './commands/replay.js';
import { addScores } from './commands/scores.js';
import { addServe } from './commands/serve.js';
import { addSnapshot } from './commands/snapshot.js';
import { addOwnCommands } from './games/own-commands.js';
import { addPlayCommands } from './games/play-command.js';
import type { Host } from './host.js';

const COMMANDS: readonly AddCommand[] = [
  addMenu,
  addPlayCommands,
  addConnect,
  addJoin,
  addReplay,
  addLinks,
  addPair,
  addBot,
  addScores,
  addCheck,
  addOwnCommands,
  addDoctor,
  addSnapshot,
  addServe,
  addModeration,
  addPrune,
];

/** Someone else's words, a line at a time, safe for a terminal. */
function lines(text: string): string {
  return `${text
    .trimEnd()
    .split('\n')
    .map((line) => printable(line))
    .join('\n')}\n`;
}

/** Every command that a host has. `onExit` hears the exit code of one that has a say in it. */
export function commandTree(host: Host, onExit: (code: number | undefined) => void): Command {
  const { stdout, stderr } = host;
  const program = new Command(manifest.name)
    .description(`${manifest.description}. With no command, it opens the menu.`)
    .version(manifest.version)
    .addOption(new Option('--glyphs <set>', 'for a font or console without braille').choices(GLYPH_SETS))
    .option('--calm', 'no shake, flashes or needless motion')
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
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
  for (const add of COMMANDS) add(program, host, handle, runCommand);
  // Set last, since a command inherits the settings that the program had when it was added.
  return program.allowExcessArguments().helpCommand(true);
}

/** Runs one command line, and answers with its exit code if it has a say in it. Only a bug is thrown. */
export async function runCommand(argv: readonly string[], host: Host): Promise<number | undefined> {
  const { stderr, machine } = host;
  let code: number | undefined;
  const program = commandTree(host, (own) => {
    code = own;
  });
  try {
    if (machine && argv.includes('--kiosk')) return await kiosk(argv, program, host, machine, runCommand);
    await program.parseAsync(argv, { from: 'user' });
    return code;
  } catch (thrown) {
    if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : EXIT.usage;
    if (!(thrown instanceof Refusal)) throw thrown;
    stderr.write(lines(thrown instanceof WrongUsage ? `error: ${thrown.message}` : thrown.message));
    return thrown instanceof WrongUsage ? EXIT.usage : EXIT.failure;
  }
}
