import type { Command } from 'commander';
import type { GlyphSet } from '../../kit/canvas/glyphs.js';
import type { Host } from './host.js';

/** Flags that every command takes. */
export interface CommonFlags {
  readonly glyphs?: GlyphSet;
  readonly calm?: boolean;
  readonly data?: string;
}

/** Has `command` do some work when it is called. The work may answer with an exit code. */
export type Handle = <Flags>(
  command: Command,
  work: (flags: Flags & CommonFlags, args: string[]) => Promise<number | undefined> | Promise<void> | void,
) => void;

/** Runs another command line, on another host. */
export type Run = (argv: readonly string[], host: Host) => Promise<number | undefined>;

/** Adds one command to the program. What the command needs to run, it imports when it runs. */
export type AddCommand = (program: Command, host: Host, handle: Handle, run: Run) => void;
