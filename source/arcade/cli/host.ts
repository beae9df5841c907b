import type { Readable, Writable } from 'node:stream';
import type { Catalogue } from '../../kit/game/catalogue.js';
import type { Clock } from '../../kit/rules/clock.js';
import type { Files } from '../../kit/rules/files.js';
import type { FrameBudget } from '../../kit/terminal/display.js';
import type { Environment, Port } from '../../kit/terminal/port.js';
import type { JobControl } from '../app/run-app.js';
import type { Venue } from '../app/venue.js';
import type { Child } from '../bots/bot-link.js';
import type { Usage } from '../server/monitor/vitals.js';
import type { Storage } from '../storage/storage.js';
import type { ChildOptions } from './local/child.js';

/** What only the operator's commands may reach. */
export interface Machine {
  readonly clock: Clock;
  random(): number;
  /** The folder for what is kept: the one given, or the platform's usual one. */
  dataFolder(given?: string): string;
  /** The same for a storage. Where `dataFolder` refuses, for want of a home, this one keeps nothing and says so. */
  dataLocation(given?: string): string;
  /**
   * It is closed with the host. Given a data folder, writes wait there during an outage, and those that an earlier run
   * left are taken up. What it stores is dated by the machine's clock, unless another is given.
   */
  openStorage(location: string, dataFolder?: string, clock?: Clock): Storage;
  /** Starts a shell command. */
  startChild(command: string, options?: ChildOptions): Promise<Child>;
  /** A word as that command's shell must be given it. */
  quote(word: string): string;
  /** How many programs can run at once. */
  readonly cores: number;
  /** How long this thread has worked so far. */
  busyMs(): number;
  usage(): Usage;
  /** From now on an error that nothing caught is only reported, and does not end the program. */
  survive(report: (error: unknown) => void): void;
  /** Hears the warnings and console output of Node and of libraries, which are never printed. */
  overhear(report: (text: string) => void): void;
}

/** All that a command has of the world: this process for a local player, one SSH session for a remote one. */
export interface Host {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable;
  readonly env: Environment;
  /** Null without a terminal. */
  readonly port: Port | null;
  /** Time to save, tidy up and return. */
  readonly stop: AbortSignal;
  /** Where there is no folder, the commands and flags that name a file do not exist. */
  readonly files: Files;
  readonly catalogue: Catalogue;
  /** A remote player has none, and so no command or flag of the operator's. */
  readonly machine?: Machine;
  readonly jobs?: JobControl;
  readonly budget?: FrameBudget;
  /** `data` is the folder that `--data` named. */
  venue(data?: string): Venue;
}
