import type { Run } from '../cli/command.js';
import { runCommandOf } from '../cli/command-line.js';
import { addDoctor } from '../cli/commands/doctor.js';
import { addJoin } from '../cli/commands/join.js';
import { addLinks } from '../cli/commands/links.js';
import { addMenu } from '../cli/commands/menu.js';
import { addScores } from '../cli/commands/scores.js';
import { addOwnCommands } from '../cli/games/own-commands.js';
import { addPlayCommands } from '../cli/games/play-command.js';

/** A visitor's commands, less those that need a program or an SSH key at the other end. */
const COMMANDS = [addMenu, addPlayCommands, addJoin, addLinks, addScores, addOwnCommands, addDoctor];

export const run: Run = (argv, host) => runCommandOf({ commands: COMMANDS, run }, argv, host);
