import { dirname } from 'node:path';
import type { BotApi } from '../../../kit/game/bot-api.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { quoted } from '../../../kit/rules/text/located.js';
import { namesOf } from '../../bots/names.js';
import { type Enrolment, MAX_CLASS_LIST_BYTES, parseClassList } from '../../bots/tournament/class-list.js';
import type { Host } from '../host.js';
import type { BotFlags } from './run-bots.js';

export interface Entry extends Enrolment {
  /** Where its command runs, if not in the current folder. */
  readonly folder?: string;
  /** Whether its command is the name of a built-in player. */
  readonly isBuiltIn: boolean;
}

/** Who plays: the class list's bots, and then those of `--run`. */
export function fieldOf(mode: BotApi, setup: unknown, flags: BotFlags, { files, stderr }: Host): Entry[] {
  const { entrants: file, run = [] } = flags;
  const builtIn = Object.keys(mode.players('', setup));
  const entries: Entry[] = [];
  const enter = ({ name, command }: Enrolment, folder?: string) => {
    if (entries.some((entry) => entry.name === name)) throw new WrongUsage(`${quoted(name)} is entered twice`);
    const player = builtIn.find((each) => each === command.toLowerCase());
    entries.push({ name, command: player ?? command, folder, isBuiltIn: player !== undefined });
  };
  if (file !== undefined && files.folder) {
    const { entrants, warnings } = parseClassList(files.folder.read(file, MAX_CLASS_LIST_BYTES), file);
    for (const warning of warnings) stderr.write(`${warning}\n`);
    for (const entrant of entrants) enter(entrant, dirname(file));
  }
  const names = namesOf(run, builtIn);
  for (const [at, command] of run.entries()) enter({ name: names[at] ?? 'bot', command });
  return entries;
}
