import { type Command, Option } from 'commander';
import type { Venue } from '../app/venue.js';
import type { Game } from '../core/game.js';
import type { MatchView } from '../core/match.js';
import { Refusal, WrongUsage } from '../core/refusal.js';
import { replayOf } from '../core/replay.js';
import { grouped } from '../core/wording.js';
import type { Flag } from '../games/listing.js';
import { chooseGame, type Mode } from '../games/mode.js';
import type { CommonFlags } from './command.js';
import type { Host } from './host.js';

export interface GameFlags<Name extends string> extends CommonFlags {
  readonly mode?: Name;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly record?: string;
}

/** The flags that every game's command has. */
export function addGameFlags(command: Command, host: Host, modes: readonly string[], daily: string): Command {
  command
    .addOption(new Option('--mode <mode>', 'what to play (default: classic)').choices(modes))
    .option('--seed <text>', 'the same seed gives the same game')
    .addOption(new Option('--daily', daily).conflicts('seed'));
  return host.files.folder ? command.option('--record <file>', 'save a replay') : command;
}

/** Classic unless another is named, or implied by `--daily`. */
export function modeOf<Name extends string>({ mode, daily }: GameFlags<Name>, dailyMode: Name): Name | 'classic' {
  if (daily && mode && mode !== dailyMode) throw new WrongUsage(`--daily is played in ${dailyMode} mode, not ${mode}`);
  return daily ? dailyMode : (mode ?? 'classic');
}

/** What the flags ask of a mode, as a start. Any warnings are printed. */
export function startOf<Setup, Snapshot>(
  mode: Mode<Setup, Snapshot>,
  flags: object,
  host: Host,
  { clock }: Pick<Venue, 'clock'>,
) {
  const { setup, seed, warnings = [] } = chooseGame(mode, { ...flags }, host.files, clock.date());
  for (const warning of warnings)
    host.stderr.write(`${warning}
`);
  return { game: mode.game, setup, seed };
}

export function addFlags(command: Command, host: Host, flags: readonly Flag[]): Command {
  for (const flag of flags) {
    const { usage, description } = (host.files.folder && flag.withFolder) || flag;
    if (host.files.folder || !flag.namesFile) command.option(usage, description);
  }
  return command;
}

/** Refuses a script that no replay could hold, before any of it is played. */
export async function checkRecordable(steps: number, { seats }: Game): Promise<void> {
  const { MOST_REPLAY_COMMANDS } = await import('../core/replay-file.js');
  const most = Math.floor(MOST_REPLAY_COMMANDS / seats);
  if (steps > most) throw new Refusal(`the script is too long for a replay: --record takes ${grouped(most)} frames`);
}

/** Runs `play`, then writes the last match that was played to the file that `--record` named, if it named one. */
export async function recording(host: Host, flags: GameFlags<string>, play: (venue: Venue) => Promise<void>) {
  const venue = host.venue(flags.data);
  const { folder } = host.files;
  if (flags.record === undefined || !folder) return play(venue);
  const { makeReplay } = await import('../core/replay-file.js');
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
