import type { ReactNode } from 'react';
import type { Clock } from '../rules/clock.js';
import type { Files } from '../rules/files.js';
import type { Command } from '../rules/rules.js';
import type { Options } from './bot-api.js';

export interface Flag {
  /** As in "--cats <n>". */
  readonly usage: string;
  readonly description: string;
  /** The only modes that it suits, as `--mode` names them. */
  readonly modes?: readonly string[];
  /** The only values that it takes. */
  readonly choices?: readonly string[];
  readonly default?: string;
  /** Whether it takes a path. A remote player is not offered such a flag. */
  readonly namesFile?: boolean;
  /** Its wording for a local player, if it takes a file as well as something else. */
  readonly withFolder?: Pick<Flag, 'usage' | 'description'>;
}

export function nameOfFlag({ usage }: Flag): string {
  return /\w+/.exec(usage)?.[0] ?? '';
}

/** What a game adds to the command that plays it. */
export interface PlayCommand {
  /** The mode that is played when none is named. Without this it is the first. */
  readonly defaultMode?: string;
  /** The help for `--daily`. */
  readonly daily?: string;
  /** The help for `--autopilot`, which gives the seat to the first of a mode's `players`. Without it there is no such flag. */
  readonly autopilot?: string;
  /** The flags that follow from the given ones, as `--daily` does from `--easy`. */
  implied?(flags: Options): Options;
  readonly script?: ScriptFlag;
}

/** `--script` plays a game of ticks with no terminal, and prints each state as JSON. */
export interface ScriptFlag {
  readonly description: string;
  /** One command for each frame. `mode` is the second half of a mode's id. */
  parse(text: string, mode: string): Iterable<Command> & { readonly frames: number };
  /** The fields to print, in order. Without them the whole state is printed. */
  fields?(mode: string): string[] | undefined;
}

/** A command of a game's own, such as `odds`. It imports what it needs when it runs, to keep other commands quick. */
export interface GameCommand {
  readonly name: string;
  readonly description: string;
  /** As in "<square...>". */
  readonly argument: Pick<Flag, 'usage' | 'description'>;
  readonly flags?: readonly Flag[];
  /** Whether it takes a path. A remote player is not offered such a command. */
  readonly namesFile?: boolean;
  /** It may answer with an exit code. */
  run(args: readonly string[], flags: Options, shell: Shell): Promise<number | undefined> | Promise<void>;
}

/** What a game's command can ask of the arcade. */
interface Shell {
  readonly files: Files;
  /** Only for a visitor to a server, who shares a thread and must do long work in slices of this clock. */
  readonly sharedClock?: Clock;
  print(text: string): void;
  warn(text: string): void;
  /** Opens the app at one screen. `instead` says what to try where there is no terminal. */
  open(screen: ReactNode, options: { readonly instead: string; mayQuit?(): boolean }): Promise<void>;
}
