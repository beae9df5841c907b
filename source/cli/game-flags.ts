import { type Command, Option } from 'commander';
import type { Venue } from '../app/venue.js';
import type { MatchView } from '../core/match.js';
import { WrongUsage } from '../core/refusal.js';
import { replayOf } from '../core/replay.js';
import { dailySeed, dayAt } from '../core/seed.js';
import type { CommonFlags } from './command.js';
import type { Host } from './host.js';

export interface GameFlags<Mode extends string> extends CommonFlags {
  readonly mode?: Mode;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly record?: string;
}

const LONGEST_SEED = 1000;

/** The flags that every game's command has. */
export function addGameFlags(command: Command, host: Host, modes: readonly string[], daily: string): Command {
  command
    .addOption(new Option('--mode <mode>', 'what to play (default: classic)').choices(modes))
    .option('--seed <text>', 'the same seed gives the same game')
    .addOption(new Option('--daily', daily).conflicts('seed'));
  return host.files.folder ? command.option('--record <file>', 'save a replay') : command;
}

/** Classic unless another is named, or implied by `--daily`. */
export function modeOf<Mode extends string>({ mode, daily }: GameFlags<Mode>, dailyMode: Mode): Mode | 'classic' {
  if (daily && mode && mode !== dailyMode) throw new WrongUsage(`--daily is played in ${dailyMode} mode, not ${mode}`);
  return daily ? dailyMode : (mode ?? 'classic');
}

export function seedOf({ seed, daily }: GameFlags<string>, { clock }: Venue): string | undefined {
  if (seed && seed.length > LONGEST_SEED) throw new WrongUsage(`a seed has at most ${LONGEST_SEED} characters`);
  return daily ? dailySeed(dayAt(clock.date())) : seed;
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
