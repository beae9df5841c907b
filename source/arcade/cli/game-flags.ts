import { type Command, Option } from 'commander';
import { type BotApi, chooseGame } from '../../kit/game/bot-api.js';
import type { Flag } from '../../kit/game/game.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { replayOf } from '../../kit/rules/replay/replay.js';
import { type Rules, STRENGTHS, type Strength } from '../../kit/rules/rules.js';
import { grouped } from '../../kit/rules/text/wording.js';
import type { Start } from '../../kit/ui/game-screens.js';
import type { Venue } from '../app/venue.js';
import type { CommonFlags } from './command.js';
import type { Host } from './host.js';

export interface GameFlags<Name extends string> extends CommonFlags {
  readonly mode?: Name;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly record?: string;
}

/** What a shared mode's flags come to. */
interface Company {
  readonly private?: boolean;
  readonly bots?: Strength;
  readonly players?: string;
}

/** The flags that every game's command has. */
export function addGameFlags(command: Command, host: Host, modes: readonly string[], daily: string): Command {
  command
    .addOption(new Option('--mode <mode>', 'what to play (default: classic)').choices(modes))
    .option('--seed <text>', 'the same seed gives the same game')
    .addOption(new Option('--daily', daily).conflicts('seed'))
    .addOption(new Option('--bots <strength>', 'in a shared mode, play against such bots').choices(STRENGTHS))
    .addOption(new Option('--players <n>', 'in a shared mode, how many sit at this keyboard').choices(['1', '2']))
    .addOption(
      new Option('--private', 'in a shared mode, open a room that only its code leads to')
        .conflicts(['players', 'autopilot', 'script'])
        .hideHelp(host.machine !== undefined),
    );
  return host.files.folder ? command.option('--record <file>', 'save a replay') : command;
}

/** Classic unless another is named, or implied by `--daily`. */
export function modeOf<Name extends string>(
  { mode, daily }: GameFlags<Name>,
  ...dailies: [Name, ...Name[]]
): Name | 'classic' {
  if (daily && mode && !dailies.includes(mode))
    throw new WrongUsage(`--daily is played in ${dailies.join(' or ')} mode, not ${mode}`);
  return mode ?? (daily ? dailies[0] : 'classic');
}

/** What the flags ask of a mode, as a start. Any warnings are printed. */
export function startOf<Setup, Snapshot>(
  mode: BotApi<Setup, Snapshot>,
  flags: object,
  host: Host,
  { clock }: Pick<Venue, 'clock'>,
) {
  const { setup, seed, warnings = [], files = host.files } = chooseGame(mode, { ...flags }, host.files, clock.date());
  for (const warning of warnings) host.stderr.write(`${warning}\n`);
  return { game: mode.game, setup, seed, files };
}

/** Whom the flags ask to play with. */
export function companyOf(game: Rules, flags: object, venue: Venue): Pick<Start, 'isPrivate' | 'strength' | 'people'> {
  const { private: isPrivate, bots: strength, players }: Company = flags;
  const given = isPrivate ? '--private' : strength ? '--bots' : players && '--players';
  if (given && !game.sharing) throw new WrongUsage(`${given} is for a shared mode, which ${game.id} is not`);
  if (isPrivate && !venue.lobby) throw new WrongUsage('rooms are on a server; "arcade-tui serve" starts one');
  return { isPrivate, strength, people: players === undefined ? undefined : Number(players) };
}

export function addFlags(command: Command, host: Host, flags: readonly Flag[]): Command {
  for (const flag of flags) {
    const { usage, description } = (host.files.folder && flag.withFolder) || flag;
    if (host.files.folder || !flag.namesFile) command.option(usage, description);
  }
  return command;
}

/** Refuses a script that no replay could hold, before any of it is played. */
export async function checkRecordable(steps: number, { seats }: Rules): Promise<void> {
  const { MAX_REPLAY_COMMANDS } = await import('../../kit/rules/replay/replay-file.js');
  const most = Math.floor(MAX_REPLAY_COMMANDS / seats);
  if (steps > most) throw new Refusal(`the script is too long for a replay: --record takes ${grouped(most)} frames`);
}

/** Runs `play`, then writes the last match that was played to the file that `--record` named, if it named one. */
export async function recording(host: Host, flags: GameFlags<string>, play: (venue: Venue) => Promise<void>) {
  const venue = host.venue(flags.data);
  const { folder } = host.files;
  if (flags.record === undefined || !folder) return play(venue);
  const { makeReplay } = await import('../../kit/rules/replay/replay-file.js');
  folder.checkWritable(flags.record);
  let last: MatchView | undefined;
  const onMatch = (match: MatchView) => {
    last ??= match;
    return match.store.subscribe(() => {
      last = match;
    });
  };
  try {
    await play({ ...venue, onMatch });
  } finally {
    if (last) folder.write(flags.record, makeReplay(replayOf(last)));
  }
}
