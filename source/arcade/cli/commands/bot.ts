import { type Command, Option } from 'commander';
import { modeNamed } from '../../../kit/game/catalogue.js';
import { type Flag, nameOfFlag } from '../../../kit/game/commands.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { STRENGTHS } from '../../../kit/rules/rules.js';
import type { BotFlags } from '../bots/run-bots.js';
import type { AddCommand } from '../command.js';
import { addFlags } from '../games/flags.js';
import { wholeNumber } from '../whole-number-flag.js';

const FOR_A_SERVER = ['name', 'private', 'join'] as const;

/** Only locally is a bot started, shown or written to a file. On a server it is at the other end of the connection. */
function addHomeFlags(command: Command): void {
  const via = new Option('--via <command>', 'play on the server that this reaches, as in "ssh -p 2222 localhost"');
  command
    .option(
      '--run <command>',
      'starts a bot, or names a built-in one; several make a tournament',
      (one, all: string[] = []) => [...all, one],
    )
    .option('--entrants <file>', 'a tournament of the bots in a CSV file with the columns name and command')
    .option('--only <name>', 'play only the games of this entrant')
    .option('--seat <n>', "a lone bot's seat in a shared mode, from 0", wholeNumber({ least: 0, most: 255 }))
    .option(
      '--jobs <n>',
      'how many games run at once (default: one for each core)',
      wholeNumber({ least: 1, most: 256 }),
    )
    .addOption(via.conflicts(['watch', 'record', 'entrants', 'only', 'seat', 'jobs', 'logs']))
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--csv', 'print the ranking as CSV').conflicts('json'))
    .option('--logs <dir>', "save each bot's standard error in this folder")
    .option('--watch', 'show the games as they are played')
    .option('--record <dir>', 'save a replay of each game in this folder');
}

export const addBot: AddCommand = (program, host, handle) => {
  const { machine } = host;
  const ids = host.catalogue.flatMap(({ modes }) => modes.map(({ game }) => game.id));
  const command = program
    .command('bot')
    .description('have a program of your own play, over lines of JSON')
    .argument('<game>', ids.join(', '));
  if (machine) addHomeFlags(command);
  command
    .option('--games <n>', 'how many seeds to play', wholeNumber({ least: 1, most: 100_000 }), 1)
    .option('--seed <text>', 'the same seed gives the same games')
    .option('--daily', "today's challenge")
    .option(
      '--steps <n>',
      'give a game up after so many (default: an hour, or 20,000 turns)',
      wholeNumber({ least: 1, most: 600_000 }),
    )
    .option(
      '--timeout <seconds>',
      'for each answer; 0 waits for ever, as a debugger needs',
      wholeNumber({ least: 0, most: 86_400 }),
      15,
    )
    .addOption(new Option('--bots <strength>', 'of the built-in bots in a shared mode').choices(STRENGTHS))
    .optionsGroup('On a server:')
    .option('--name <text>', 'what the bot is called, and rated as')
    .option('--private', 'open a room that only its code leads to')
    .addOption(new Option('--join <code>', 'enter the room with this code').conflicts(['private', 'seed', 'bots']));
  const own = new Map<string, Flag>();
  for (const flag of host.catalogue.flatMap(({ flags = [] }) => flags)) {
    // Two games may have a flag of one name.
    const twin = own.get(nameOfFlag(flag));
    own.set(nameOfFlag(flag), twin ? { ...flag, description: `${twin.description}; or ${flag.description}` } : flag);
  }
  addFlags(command.optionsGroup("The game's own flags:"), host, [...own.values()]);

  handle<BotFlags>(command, async (flags, [id]) => {
    const ownFlags = Object.keys(flags).filter((name) => own.has(name));
    const mode = modeNamed(host.catalogue, id, ownFlags);
    if (!machine) return void (await (await import('../bots/visiting-bot.js')).seatVisitingBot(mode, flags, host));
    const { run = [], entrants } = flags;
    if ((run.length === 0 && entrants === undefined) || run.some((each) => !each.trim()))
      throw new WrongUsage('name the bot, as in --run "python3 bot.py", or a class list with --entrants FILE');
    if (flags.via !== undefined) return (await import('../bots/via.js')).runVia(mode, flags, ownFlags, host, machine);
    const stray = FOR_A_SERVER.find((name) => flags[name] !== undefined);
    if (stray) throw new WrongUsage(`--${stray} is for a server: add --via "ssh HOST"`);
    return void (await (await import('../bots/run-bots.js')).runBots(mode, flags, host, machine));
  });
};
