import type { Command } from 'commander';
import type { AddCommand, Run } from './command.js';
import { commandTreeOf, runCommandOf } from './command-line.js';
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

/** Every command that a host has. `onExit` hears the exit code of one that has a say in it. */
export function commandTree(host: Host, onExit: (code: number | undefined) => void): Command {
  return commandTreeOf({ commands: COMMANDS, run: runCommand }, host, onExit);
}

/** Runs one command line, and answers with its exit code if it has a say in it. Only a bug is thrown. */
export const runCommand: Run = (argv, host) => {
  const { machine } = host;
  const asKiosk = (program: Command) =>
    machine && argv.includes('--kiosk') ? kiosk(argv, program, host, machine, runCommand) : undefined;
  return runCommandOf({ commands: COMMANDS, run: runCommand }, argv, host, asKiosk);
};
